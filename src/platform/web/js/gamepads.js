// Pads send no events for their buttons, so they are read once a frame.

// The standard mapping's index of each shell::PadButton.
const buttonIndices = [0, 1, 2, 3, 9, 12, 13, 14, 15];

export class Gamepads {
  /** @type {Map<number, { buttons: boolean[], x: number, y: number }>} */
  #seen = new Map();
  #program;
  #onPress;

  /**
   * @param {import("./program.js").Program} program
   * @param {() => void} onPress
   */
  constructor(program, onPress) {
    this.#program = program;
    this.#onPress = onPress;
    addEventListener("gamepadconnected", (event) => this.#add(event.gamepad));
    addEventListener("gamepaddisconnected", (event) => {
      if (this.#seen.delete(event.gamepad.index)) program.call("interruption");
    });
    for (const pad of this.#all()) this.#add(pad);
  }

  /** @param {number} time */
  read(time) {
    if (this.#seen.size === 0) return;
    for (const pad of this.#all()) {
      const before = this.#seen.get(pad.index);
      const [x = 0, y = 0] = pad.axes;
      const buttons = buttonIndices.map((index) => pad.buttons[index]?.pressed ?? false);
      this.#seen.set(pad.index, { buttons, x, y });
      if (before?.x !== x || before.y !== y) this.#program.call("pad_stick", x, y, time);
      buttons.forEach((down, button) => {
        if (down === (before?.buttons[button] ?? false)) return;
        if (down) this.#onPress();
        this.#program.call("pad_button", button, down, time);
      });
    }
  }

  /** @param {Gamepad} pad */
  #add(pad) {
    this.#seen.set(pad.index, { buttons: [], x: 0, y: 0 });
  }

  // A page that embeds this one may forbid pads.
  #all() {
    try {
      return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
      return [];
    }
  }
}
