/**
 * Starts the browser that SETUP names: chromium or firefox, a hyphen, and then desktop, phone or
 * keyboard. CHROMIUM and FIREFOX give the programs, if they aren't on PATH under Debian's names.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { chromium, firefox } from "playwright-core";

const SETUP = process.env.SETUP ?? "chromium-desktop";
assert.match(SETUP, /^(chromium|firefox)-(desktop|phone|keyboard)$/);
export const [BROWSER, DEVICE] = SETUP.split("-");

const onPath = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/**
 * Neither browser can look up a name or use a proxy, so neither reaches its maker's services.
 * `server` is the address of the test's own, if it has one.
 */
export function launch(downloadsPath, server) {
  if (BROWSER === "chromium") {
    const rules = server ? `MAP * ~NOTFOUND, EXCLUDE ${server}` : "MAP * ~NOTFOUND";
    return chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath("chromium"),
      downloadsPath,
      args: ["--disable-quic", "--no-proxy-server", `--host-resolver-rules=${rules}`],
    });
  }
  return firefox.launch({
    // This channel speaks WebDriver BiDi, which a stock Firefox understands.
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    downloadsPath,
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "ui.prefersReducedMotion": 1,
      "ui.useOverlayScrollbars": 1,
      "dom.events.testing.asyncClipboard": true,
      "browser.download.alwaysOpenPanel": false,
      // Playwright waits for a load, which a page restored from the back-forward cache never fires.
      "browser.sessionhistory.max_total_viewers": 0,
    },
  });
}

/** Shows the page in the "light" or the "dark" theme. In Firefox, this lasts until a reload. */
export async function setTheme(page, theme) {
  if (BROWSER === "chromium") return page.emulateMedia({ colorScheme: theme });
  // Playwright can't emulate media over BiDi, so the page's dark rules are switched by hand.
  await page.evaluate((theme) => {
    globalThis.darkRules ??= [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => /prefers-color-scheme: dark/.test(rule.media?.mediaText));
    for (const { media } of globalThis.darkRules)
      media.mediaText = theme === "dark" ? "all" : "not all";
    document.documentElement.style.colorScheme = theme;
  }, theme);
}
