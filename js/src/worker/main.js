/** A worker: the leader, which answers calls, or a helper, which shares the leader's proofs. */
import { nextTurn, parent } from "#thread";

import { Library } from "../library.js";
import { FOLDER } from "../paths.js";
import { Asyncify } from "./asyncify.js";
import { Files } from "./files.js";
import { Mailbox } from "./mailbox.js";

/** @import { Request } from "../request.js" */
/** @import { Message, Setup } from "../team.js" */

const LEADER = 0;

/** A call that is over by then would not repay starting a helper. */
const ALONE_MILLISECONDS = 200;

/** Helpers that have had no work for so long give back their memory. */
const IDLE_MILLISECONDS = 10_000;

/** To wake the main thread for each easy board of a batch would slow it. */
const GATHER_MILLISECONDS = 20;

/** @type {unknown[]} results that wait for the next message; progress is sent every 50 ms */
const items = [];
let itemsDue = 0;

function sendItems() {
  if (!items.length) return;
  parent.postMessage(["items", items.splice(0)], []);
  itemsDue = performance.now() + GATHER_MILLISECONDS;
}

/** @type {(message: Message, ports?: MessagePort[]) => void} */
function tell(message, ports = []) {
  sendItems();
  parent.postMessage(message, ports);
}

const library = new Library();
library.onItem = (/** @type {unknown} */ item) => {
  items.push(item);
  if (performance.now() >= itemsDue) sendItems();
};
const { heap } = library;
const asyncify = new Asyncify(heap);
const files = new Files(heap, tell);
const mailbox = new Mailbox(heap, startHelper);

let loading = Promise.resolve();
let helpers = 0;
/** @type {{ start: number, interrupted: boolean } | undefined} the leader's */
let call;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

/** @param {number} rank */
function startHelper(rank) {
  if (!call || performance.now() < call.start + ALONE_MILLISECONDS) return;
  const { port1, port2 } = new MessageChannel();
  mailbox.connect(rank, port1);
  tell(["startHelper", port2], [port2]);
}

function endHelpers() {
  mailbox.disconnect();
  heap.c.lead(library.solver, helpers);
  tell(["endHelpers"]);
}

/** @param {number} event */
async function hear(event) {
  if (!call) return false;
  tell(["event", { ...library.read(event), workers: 1 + mailbox.peers }]);
  await nextTurn();
  return call.interrupted;
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const handlers = {
  /** @param {Setup} setup */
  start(setup) {
    helpers = setup.helpers;
    const host = asyncify.imports({ ...files.imports(), ...mailbox.imports(), hear });
    const defaults = { memory: `${setup.megabytes}M`, tables: FOLDER };
    loading = library.load(setup.module, defaults, host).then(() => {
      heap.c.lead(library.solver, helpers);
    });
    return loading;
  },

  /** @param {Request} request */
  async ask(request) {
    clearTimeout(idleTimer);
    call = { start: 0, interrupted: false };
    await loading;
    call.start = performance.now();
    tell(["result", library.end(request, await asyncify.run(library.begin(request)))]);
    if (mailbox.peers) idleTimer = setTimeout(endHelpers, IDLE_MILLISECONDS);
  },

  interrupt: () => call && (call.interrupted = true),

  /** @param {MessagePort} port */
  async serve(port) {
    mailbox.connect(LEADER, port);
    await loading;
    await asyncify.run(() => heap.c.serve(library.solver));
    throw new Error(heap.text(heap.c.loyd_error(library.solver)));
  },

  sizes: (sizes) => (files.sizes = sizes),
  reply: (answer) => files.reply(answer),
};

parent.onmessage = async ({ data: [name, ...values] }) => {
  try {
    await handlers[name](...values);
  } catch (error) {
    tell(["failure", error instanceof Error ? error.message : String(error)]);
  }
};
