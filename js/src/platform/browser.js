/** What differs from Node. */

/**
 * @param {string} source
 * @param {(cause: string) => void} onDeath
 * @param {(message: any) => void} onMessage
 */
export function startWorker(source, onMessage, onDeath) {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = ({ message }) => onDeath(message);
  return {
    postMessage: worker.postMessage.bind(worker),
    terminate: () => worker.terminate(),
    ref() {},
    unref() {},
  };
}
