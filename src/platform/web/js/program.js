// The compiled arcade: loading it, calling it, and passing bytes to and fro.

/**
 * @typedef {{ HEAPU8: Uint8Array<ArrayBuffer>, HEAPU32: Uint32Array, HEAPF32: Float32Array<ArrayBuffer> }} Heaps
 * @typedef {Heaps & Record<`_afterflash_${string}`, (...values: (number | boolean)[]) => number>} Module
 * @typedef {string | Uint8Array} Bytes
 */

/**
 * Compiles the code as it arrives. That takes a content type which not every host sends, so then it is stated here.
 * @param {Promise<Response>} code
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(code, imports) {
  const response = await code;
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const type = "application/wasm";
  // A browser keeps compiled code for the next visit only from the host's own response.
  const typed =
    response.headers.get("content-type") === type
      ? response
      : new Response(response.body, { headers: { "content-type": type } });
  return (await WebAssembly.instantiateStreaming(typed, imports)).instance;
}

export class Program {
  /** @type {Module | undefined} */
  #module;

  /**
   * @param {Promise<Response>} code
   * @param {object} host The functions that host.h declares.
   */
  async load(code, host) {
    this.#module = await new Promise((resolve, reject) => {
      /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => object} */
      const instantiateWasm = (imports, receive) => {
        instantiate(code, imports).then(receive).catch(reject);
        return {};
      };
      createAfterflash({ host, instantiateWasm }).then(resolve, reject);
    });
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
   * A copy of a host::Bytes.
   * @param {number} address
   */
  bytes(address) {
    const [start, size] = this.module.HEAPU32.subarray(address / 4);
    return this.module.HEAPU8.slice(start, start + size);
  }

  /** @param {number} address */
  text(address) {
    return new TextDecoder().decode(this.bytes(address));
  }
}
