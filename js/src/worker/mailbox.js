/** Carries the messages of the library's cluster protocol between the leader and its helpers. */
import { nextTurn } from "#thread";

/** @import { Heap } from "../heap.js" */
/** @import { Host } from "../library.js" */

/** Messages come in only while the worker waits, and a helper's tasks last longer than this. */
const LOOK_MILLISECONDS = 2;

export class Mailbox {
  /** @type {Map<number, MessagePort>} by rank */
  #ports = new Map();
  /** @type {{ from: number, bytes: Uint8Array }[]} */
  #inbox = [];
  #nextLook = 0;
  #news = false;
  #wake = () => {};
  #heap;
  #onAbsent;

  /**
   * @param {Heap} heap
   * @param {(rank: number) => void} onAbsent may connect one for which there is a message
   */
  constructor(heap, onAbsent) {
    this.#heap = heap;
    this.#onAbsent = onAbsent;
  }

  get peers() {
    return this.#ports.size;
  }

  /**
   * @param {number} rank
   * @param {MessagePort} port
   */
  connect(rank, port) {
    this.#ports.set(rank, port);
    port.onmessage = ({ data }) => {
      this.#inbox.push({ from: rank, bytes: data });
      this.#news = true;
      this.#wake();
    };
  }

  disconnect() {
    for (const port of this.#ports.values()) {
      port.onmessage = null;
      port.close();
    }
    this.#ports.clear();
    this.#inbox = [];
  }

  /** @returns {Host} */
  imports() {
    return {
      send: (rank, at, size) => {
        if (!this.#ports.has(rank)) this.#onAbsent(rank);
        this.#ports.get(rank)?.postMessage(this.#heap.bytes(at, size).slice());
        return this.#ports.has(rank);
      },
      peek: () => {
        const size = () => this.#inbox[0]?.bytes.length ?? 0;
        if (size() || !this.peers || performance.now() < this.#nextLook) return size();
        this.#nextLook = performance.now() + LOOK_MILLISECONDS;
        return nextTurn().then(size);
      },
      receive: (at) => {
        const [{ from, bytes }] = this.#inbox.splice(0, 1);
        this.#heap.write(at, bytes);
        return from;
      },
      sleep: (seconds) => this.#sleep(seconds),
    };
  }

  /**
   * The library polls for messages between short sleeps. Timers are coarser, so news ends one.
   * @param {number} seconds
   */
  async #sleep(seconds) {
    if (!this.#news) {
      let timer;
      await new Promise((resolve) => {
        timer = setTimeout(resolve, seconds * 1000);
        this.#wake = () => resolve(undefined);
      });
      clearTimeout(timer);
    }
    this.#news = false;
  }
}
