// The functions that host.h declares. Text and bytes arrive as addresses, and booleans as numbers.
import { download, pick } from "./files.js";

/**
 * @typedef {object} Parts
 * @property {import("./program.js").Program} program
 * @property {import("./sound.js").Sound} sound
 * @property {import("./storage.js").Storage} storage
 * @property {import("./pointer.js").Pointer} pointer
 * @property {import("./keyboard.js").Keyboard} keyboard
 * @property {import("./screen.js").Screen} screen
 * @property {import("./place.js").Place} place
 * @property {(message: string) => void} fail
 */

function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {Parts} parts
 * @returns {Record<string, (...values: number[]) => unknown>}
 */
export function makeHost({ program, sound, storage, pointer, keyboard, screen, place, fail }) {
  return {
    play: (address, gain, pitch, pan) => sound.play(address, gain, pitch, pan),
    loop: (address, gain) => sound.loop(address, gain),
    begin_job: (readsFiles) => void storage.runJob(Boolean(readsFiles)),
    change: (kind, name, argument) => storage.change(kind, program.text(name), program.bytes(argument)),
    is_running: (instance) => storage.isRunning(program.text(instance)),
    local_date: () => program.give(localDate()),
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    set_fullscreen: (fullscreen) => screen.setFullscreen(Boolean(fullscreen)),
    set_pointer: (captured, hidden) => pointer.setMode(Boolean(captured), Boolean(hidden)),
    move_pointer: (x, y) => pointer.moveTo(x, y),
    edit_text: (editing, text) => keyboard.edit(Boolean(editing), program.text(text)),
    show_place: (game, name) => place.show(program.text(game), program.text(name)),
    download: (name, bytes) => download(program.text(name), program.bytes(bytes)),
    pick_file: () => pick(program),
    fail: (message) => fail(program.text(message)),
  };
}
