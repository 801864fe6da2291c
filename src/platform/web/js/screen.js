// Keeps the canvas the size of the page in device pixels, and looks after full screen and the GL context.

export class Screen {
  #cssSize = { width: innerWidth, height: innerHeight };
  #changed = true;
  #pixelRatio = 0;
  #refreshRate = 60;
  #lastFrame = 0;
  /** @type {number[]} */
  #intervals = [];
  #touch = matchMedia("(pointer: coarse)");
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #wantsFullscreen = false;
  #program;
  #canvas;

  /**
   * @param {import("./program.js").Program} program
   * @param {HTMLCanvasElement} canvas
   */
  constructor(program, canvas) {
    this.#program = program;
    this.#canvas = canvas;
    new ResizeObserver(([entry]) => {
      this.#cssSize = entry.contentRect;
      this.#changed = true;
    }).observe(canvas);
    for (const query of [this.#touch, this.#reducedMotion])
      query.addEventListener("change", () => (this.#changed = true));
    // A phone's keyboard may cover the page instead of shrinking it.
    visualViewport?.addEventListener("resize", () => {
      const covered = visualViewport?.scale === 1 && visualViewport.height < innerHeight - 1;
      canvas.style.height = covered ? `${visualViewport?.height}px` : "";
    });
  }

  listen() {
    const program = this.#program;
    this.#canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Asks for it back.
      program.call("graphics", false);
    });
    this.#canvas.addEventListener("webglcontextrestored", () => program.call("graphics", true));
    document.addEventListener("fullscreenchange", () =>
      program.call("fullscreen", document.fullscreenElement !== null),
    );
    for (const gesture of ["pointerup", "keyup"]) addEventListener(gesture, () => this.#enterFullscreenIfWanted());
  }

  /**
   * Call before each frame.
   * @param {number} time
   */
  update(time) {
    this.#measureRefreshRate(time);
    // Moving to another monitor changes the ratio and nothing else, and a media query does not always tell of it.
    if (!this.#changed && this.#pixelRatio === devicePixelRatio) return;
    this.#changed = false;
    this.#pixelRatio = devicePixelRatio;
    const { width, height } = this.#resize();
    this.#program.call(
      "display",
      width,
      height,
      devicePixelRatio,
      this.#refreshRate,
      this.#touch.matches,
      this.#reducedMotion.matches,
    );
  }

  /** @param {boolean} fullscreen */
  setFullscreen(fullscreen) {
    this.#wantsFullscreen = fullscreen;
    if (!fullscreen && document.fullscreenElement) document.exitFullscreen().catch(() => {});
    this.#enterFullscreenIfWanted();
  }

  // It takes a gesture, so the stored setting waits for the first.
  #enterFullscreenIfWanted() {
    if (!this.#wantsFullscreen || navigator.userActivation?.isActive === false) return;
    this.#wantsFullscreen = false;
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  #resize() {
    const canvas = this.#canvas;
    const width = Math.max(Math.round(this.#cssSize.width * devicePixelRatio), 1);
    const height = Math.max(Math.round(this.#cssSize.height * devicePixelRatio), 1);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return { width, height };
  }

  /** @param {number} time */
  #measureRefreshRate(time) {
    const intervals = this.#intervals;
    intervals.push(time - this.#lastFrame);
    this.#lastFrame = time;
    if (intervals.length < 120) return;
    // A slow frame says nothing about the display, so the rate comes from the quicker ones.
    const rate = Math.round(1000 / Math.max(intervals.sort((a, b) => a - b)[30], 1));
    intervals.length = 0;
    if (Math.abs(rate - this.#refreshRate) <= this.#refreshRate / 10) return;
    this.#refreshRate = rate;
    this.#changed = true;
  }
}
