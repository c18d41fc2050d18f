/** The main thread's side of what differs from Node. */
import { browserWorker } from "#embedded";

export { openStorage } from "./storage.js";

/** Only Chromium tells the memory. */
export const machine = () => ({
  cpus: navigator.hardwareConcurrency,
  gigabytes: /** @type {{ deviceMemory?: number }} */ (navigator).deviceMemory ?? 4,
});

/** @type {string | undefined} */
let url;

/** @type {import("../team.js").StartWorker} */
export function startWorker(onMessage, onDeath) {
  url ??= URL.createObjectURL(new Blob([browserWorker], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event.message ?? "a worker could not start");
  };
  return {
    post: (message, ports = []) => worker.postMessage(message, ports),
    keepAlive() {},
    end: () => worker.terminate(),
  };
}
