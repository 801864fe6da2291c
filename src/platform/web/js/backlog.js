// The frames that a software renderer has yet to draw. A browser lets three or four queue up. That keeps a GPU busy, but
// here each only adds its time to the player's lag, and a whole picture to memory.

// Overlapping two frames saves waiting for the next refresh, which counts for little once they take this long.
const slowMs = 40;

/** @param {WebGL2RenderingContext} gl */
function isSoftware(gl) {
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return /SwiftShader|llvmpipe|Basic Render/.test(gl.getParameter(name));
}

export class Backlog {
  /** @type {WebGLSync[]} */
  #fences = [];
  #oldestBegan = 0;
  #usualMs = 2 * slowMs;
  #isKept;
  #gl;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#isKept = isSoftware(gl);
  }

  /** @param {number} time */
  hasRoom(time) {
    const gl = this.#gl;
    const fences = this.#fences;
    // A lost context answers null, which clears its frames away too.
    while (fences[0] && gl.getSyncParameter(fences[0], gl.SYNC_STATUS) !== gl.UNSIGNALED) {
      gl.deleteSync(fences[0]);
      fences.shift();
      this.#usualMs += (Math.min(time - this.#oldestBegan, 2 * slowMs) - this.#usualMs) / 8;
      this.#oldestBegan = time;
    }
    return fences.length < (this.#usualMs > slowMs ? 1 : 2);
  }

  /**
   * Call after a frame's GL calls.
   * @param {number} time
   */
  add(time) {
    const fence = this.#isKept && this.#gl.fenceSync(this.#gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    if (this.#fences.length === 0) this.#oldestBegan = time;
    this.#fences.push(fence);
  }
}
