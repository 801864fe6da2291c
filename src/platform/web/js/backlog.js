// Keeps frames from queueing for a software renderer. A browser lets three or four wait. That keeps a GPU busy, but here
// each adds its time to the player's lag, and a whole picture to memory.

/** @param {WebGL2RenderingContext} gl */
function isSoftware(gl) {
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return /SwiftShader|llvmpipe|Basic Render/.test(gl.getParameter(name));
}

export class Backlog {
  /** @type {WebGLSync | null} */
  #fence = null;
  #isKept;
  #gl;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#isKept = isSoftware(gl);
  }

  hasRoom() {
    const gl = this.#gl;
    // A lost context answers null, which clears its frame away too.
    if (this.#fence && gl.getSyncParameter(this.#fence, gl.SYNC_STATUS) !== gl.UNSIGNALED) {
      gl.deleteSync(this.#fence);
      this.#fence = null;
    }
    return !this.#fence;
  }

  /** Call after a frame's GL calls. */
  add() {
    if (this.#isKept) this.#fence = this.#gl.fenceSync(this.#gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  }
}
