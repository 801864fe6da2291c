// Keys by position, and the hidden field through which names are typed.

/** @type {Map<string, number>} From KeyboardEvent.code to USB HID usage. */
const usages = new Map();

/**
 * @param {number} first
 * @param {string[]} codes
 */
function number(first, codes) {
  codes.forEach((code, index) => usages.set(code, first + index));
}

const digits = [..."1234567890"];
number(
  4,
  [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
);
number(
  30,
  digits.map((digit) => `Digit${digit}`),
);
number(40, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash".split(" "));
number(51, "Semicolon Quote Backquote Comma Period Slash CapsLock".split(" "));
number(60, ["F3"]); // The other function keys stay the browser's.
number(73, "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp".split(" "));
number(
  84,
  ["Divide", "Multiply", "Subtract", "Add", "Enter", ...digits, "Decimal"].map((key) => `Numpad${key}`),
);
number(100, ["IntlBackslash"]);
number(225, ["ShiftLeft"]);
number(229, ["ShiftRight"]);

/**
 * A key's name until the browser lets on what is printed on it.
 * @param {string} code
 */
function spelled(code) {
  const name = code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Shift(.+)/, "$1Shift");
  return name.replace(/([a-z])(?=[A-Z\d])/g, "$1 ");
}

const commandsWhileTyping = [
  "Enter",
  "NumpadEnter",
  "Escape",
  "Tab",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "F3",
];

export class Keyboard {
  #editing = false;
  #composing = false;
  #program;
  #field;

  /**
   * @param {import("./program.js").Program} program
   * @param {HTMLInputElement} field
   */
  constructor(program, field) {
    this.#program = program;
    this.#field = field;
  }

  nameKeys() {
    for (const [code, usage] of usages) this.#program.call("name_key", usage, spelled(code));
    navigator.keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((label, code) => this.#learn(code, label)),
      () => {},
    );
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => boolean} escapeWasUsed Whether the browser has just acted on Escape itself.
   */
  listen(canvas, escapeWasUsed) {
    addEventListener("keydown", (event) => (event.code !== "Escape" || !escapeWasUsed()) && this.#send(event, true));
    addEventListener("keyup", (event) => this.#send(event, false));
    const field = this.#field;
    field.addEventListener("compositionstart", () => (this.#composing = true));
    field.addEventListener("compositionend", () => (this.#composing = false));
    field.addEventListener("input", () => this.#program.call("text", field.value));
    // A press on the canvas must not take the focus from the field, and a tap brings back a dismissed keyboard.
    canvas.addEventListener("mousedown", (event) => this.#editing && event.preventDefault());
    canvas.addEventListener("click", (event) => {
      if (!this.#editing) return;
      if (event.pointerType !== "mouse") field.blur();
      field.focus({ preventScroll: true });
    });
  }

  /**
   * @param {boolean} editing
   * @param {string} text
   */
  edit(editing, text) {
    const field = this.#field;
    if (field.value !== text && !this.#composing) field.value = text;
    if (editing === this.#editing) return;
    this.#editing = editing;
    field.hidden = !editing;
    if (!editing) return;
    field.focus({ preventScroll: true });
    field.select();
  }

  /**
   * Passes on what is printed on a key. Other scripts are not in the font; such keyboards carry Latin letters too.
   * @param {string} code
   * @param {string} label
   */
  #learn(code, label) {
    const usage = usages.get(code);
    if (!usage || !/^[!-\u017f]$/.test(label) || code.startsWith("Numpad")) return;
    this.#program.call("name_key", usage, label.toUpperCase());
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} down
   */
  #send(event, down) {
    // A phone's keyboard gives its Enter key no position.
    const code = event.code || (event.key === "Enter" ? "Enter" : "");
    const usage = usages.get(code);
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    const typed = this.#editing && (event.isComposing || !commandsWhileTyping.includes(code));
    if (!usage || (down && (shortcut || typed))) return;
    if (down && !event.shiftKey) this.#learn(code, event.key);
    if (down) event.preventDefault();
    this.#program.call("key", usage, down, event.repeat, event.shiftKey, event.timeStamp);
  }
}
