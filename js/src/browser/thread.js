/** A worker's side of what differs from Node. */

export const parent = /** @type {MessagePort} */ (/** @type {unknown} */ (self));

const { port1, port2 } = new MessageChannel();

/** Lets waiting messages in. A timer would take 4 ms. */
export const nextTurn = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
