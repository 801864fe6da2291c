// The mouse and the fingers, in the canvas's own pixels.

// As in shell::PointerEvent::Kind.
const Kind = { move: 0, down: 1, up: 2, cancel: 3 };

export class Pointer {
  #x = 0;
  #y = 0;
  /** @type {number | undefined} */
  #finger;
  #wantsCapture = false;
  #mouseInUse = false;
  #program;
  #canvas;

  /** When the browser last took the capture away. */
  lostCaptureAt = -Infinity;

  /**
   * @param {import("./program.js").Program} program
   * @param {HTMLCanvasElement} canvas
   */
  constructor(program, canvas) {
    this.#program = program;
    this.#canvas = canvas;
  }

  listen() {
    const canvas = this.#canvas;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointerup", (event) => event.button === 0 && this.#send(Kind.up, event));
    canvas.addEventListener("pointercancel", (event) => this.#send(Kind.cancel, event));
    canvas.addEventListener("pointermove", (event) => {
      // Each report keeps its own time, which decides the tick it belongs to.
      const reports = event.getCoalescedEvents?.() ?? [];
      for (const report of reports.length > 0 ? reports : [event]) this.#send(Kind.move, report);
    });
    // Without capture, a swipe that leaves the page at least says where it left.
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.#send(Kind.move, event));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: true });
    addEventListener("keydown", () => (this.#mouseInUse = false), { capture: true });
    document.addEventListener("pointerlockchange", () => {
      if (this.#locked && !this.#wantsCapture) document.exitPointerLock();
      if (this.#locked || !this.#wantsCapture) return;
      this.lostCaptureAt = performance.now();
      this.#program.call("interruption");
    });
  }

  /**
   * @param {boolean} captured
   * @param {boolean} hidden
   */
  setMode(captured, hidden) {
    this.#canvas.style.cursor = hidden ? "none" : "";
    if (captured === this.#wantsCapture) return;
    this.#wantsCapture = captured;
    if (captured) this.#capture();
    else if (this.#locked) document.exitPointerLock();
  }

  /**
   * Only a locked pointer can be moved: it is ours to keep track of.
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y) {
    [this.#x, this.#y] = [x, y];
  }

  get #locked() {
    return document.pointerLockElement === this.#canvas;
  }

  // A browser refuses for a moment after Escape. Play goes on uncaptured, and the next click asks again.
  #capture() {
    if (this.#wantsCapture && this.#mouseInUse && !this.#locked) this.#canvas.requestPointerLock()?.catch(() => {});
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button === 2) this.#sidePress(event);
    if (event.button !== 0) return;
    this.#mouseInUse = event.pointerType === "mouse";
    if (!this.#mouseInUse && (this.#finger ??= event.pointerId) !== event.pointerId) return this.#sidePress(event);
    if (!this.#locked) this.#canvas.setPointerCapture(event.pointerId);
    this.#send(Kind.down, event);
    this.#capture();
  }

  /** @param {PointerEvent} event */
  #sidePress(event) {
    const scale = this.#canvas.width / this.#canvas.clientWidth;
    this.#program.call("side_press", event.clientX * scale, event.clientY * scale, event.timeStamp);
  }

  /**
   * @param {number} kind
   * @param {PointerEvent} event
   */
  #send(kind, event) {
    const finger = event.pointerType !== "mouse";
    if (finger && event.pointerId !== this.#finger) return;
    if (finger && kind >= Kind.up) this.#finger = undefined;
    const { width, height, clientWidth } = this.#canvas;
    const scale = width / clientWidth;
    if (!this.#locked || finger) {
      this.moveTo(event.clientX * scale, event.clientY * scale);
    } else if (kind === Kind.move) {
      const within = (/** @type {number} */ at, /** @type {number} */ size) => Math.min(Math.max(at, 0), size - 1);
      this.moveTo(within(this.#x + event.movementX * scale, width), within(this.#y + event.movementY * scale, height));
    }
    this.#program.call("pointer", kind, this.#x, this.#y, finger, event.timeStamp);
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 60 : 3;
    if (!event.ctrlKey) this.#program.call("wheel", event.deltaY / notch);
  }
}
