// The compiled arcade: loading it, calling it, and passing bytes to and fro.
import { discard } from "./discard.js";

/**
 * @typedef {{ HEAPU8: Uint8Array<ArrayBuffer>, HEAPU32: Uint32Array }} Heaps
 * @typedef {Heaps & Record<`_afterflash_${string}`, (...values: (number | boolean)[]) => number>} Module
 * @typedef {string | Uint8Array} Bytes
 */

export class Program {
  /** @type {Module | undefined} */
  #module;

  /**
   * Compiles at once: waiting for another thread would let the browser paint an empty page first.
   * @param {ArrayBuffer} code
   * @param {object} host The functions that host.h declares.
   */
  async load(code, host) {
    const compiled = new WebAssembly.Module(code);
    discard(code); // The module has its own copy.
    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => object} */
    const instantiateWasm = (imports, receive) => {
      const instance = new WebAssembly.Instance(compiled, imports);
      receive(instance);
      return instance.exports;
    };
    this.#module = await createAfterflash({ host, instantiateWasm });
  }

  get module() {
    if (!this.#module) throw new Error("the program has not loaded");
    return this.#module;
  }

  /**
   * Calls a function of web_main.cpp. Text and bytes are queued for it to take, in order.
   * @param {string} name
   * @param {(number | boolean | Bytes)[]} values
   */
  call(name, ...values) {
    /** @type {(number | boolean)[]} */
    const numbers = [];
    for (const value of values) {
      if (typeof value === "number" || typeof value === "boolean") numbers.push(value);
      else this.give(value);
    }
    return this.module[`_afterflash_${name}`](...numbers);
  }

  /** @param {Bytes} value */
  give(value) {
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
    // Making the buffer may grow the memory, so the heap is looked up afterwards.
    const address = this.call("buffer", bytes.length);
    this.module.HEAPU8.set(bytes, address);
  }

  /**
   * A view of a host::Bytes, good until the next call.
   * @param {number} address
   */
  #view(address) {
    const [start, size] = this.module.HEAPU32.subarray(address / 4);
    return this.module.HEAPU8.subarray(start, start + size);
  }

  /** @param {number} address */
  bytes(address) {
    return this.#view(address).slice();
  }

  /**
   * Not a copy, so good until the next call.
   * @param {number} address
   */
  floats(address) {
    const { buffer, byteOffset, length } = this.#view(address);
    return new Float32Array(buffer, byteOffset, length / 4);
  }

  /** @param {number} address */
  text(address) {
    return new TextDecoder().decode(this.bytes(address));
  }
}
