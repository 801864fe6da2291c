// Starts the arcade on the page, or says plainly why it cannot.
import { Backlog } from "./backlog.js";
import { piecesSoFar, takeCode } from "./code.js";
import { say, showProgress, uncover } from "./cover.js";
import { acceptDrops } from "./files.js";
import { Gamepads } from "./gamepads.js";
import { makeHost } from "./host.js";
import { Keyboard } from "./keyboard.js";
import { parameter, Place } from "./place.js";
import { Pointer } from "./pointer.js";
import { Program } from "./program.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { Storage } from "./storage.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const field = /** @type {HTMLInputElement} */ (document.querySelector("input"));

const noWebGl = "Afterflash needs WebGL2, which this browser does not have or has switched off.";

/**
 * @param {Program} program
 * @param {Sound} sound
 */
function listenToPage(program, sound) {
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(gesture, () => sound.unlock(), { capture: true });
  }
  addEventListener("focus", () => program.call("focus", true));
  for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => program.call("focus", false));
  document.addEventListener("visibilitychange", () => program.call("focus", !document.hidden));
  acceptDrops(program);
}

// Made by the first call.
const context = () => canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });

async function run() {
  // Laying out text would delay a quick start, so only a slow one says that it is loading. It has time for the context.
  const showLoading = setTimeout(() => (context() ? showProgress(piecesSoFar) : say(noWebGl)), 250);
  const program = new Program();
  const sound = new Sound(program);
  const storage = new Storage(program);
  const pointer = new Pointer(program, canvas);
  const keyboard = new Keyboard(program, field);
  const screen = new Screen(program, canvas);
  const place = new Place(program);
  let failed = false;
  /** @param {string} message */
  const fail = (message) => {
    if (context()?.isContextLost()) return; // Shaders fail with it, and are made again when it returns.
    failed = true;
    say(`Afterflash has stopped: ${message}. Reload the page to carry on from the last save.`);
  };
  const host = makeHost({ program, sound, storage, pointer, keyboard, screen, place, fail });
  await program.load(await takeCode().finally(() => clearTimeout(showLoading)), host);

  screen.update(performance.now());
  program.call("start", storage.instance, parameter("game"), parameter("seed"));
  program.call("frame", performance.now());
  // Making a context waits for the browser's GPU process, which is busy just after a navigation. So it comes last.
  const gl = context();
  if (!gl) return say(noWebGl);
  program.call("graphics", true);
  screen.listen();
  pointer.listen();
  keyboard.listen(canvas, () => performance.now() - pointer.lostCaptureAt < 100);
  listenToPage(program, sound);
  if (!failed) uncover();

  // Each of these wakes a service of the browser's, so the first picture is let go ahead of them.
  await new Promise((resolve) => setTimeout(resolve));
  storage.begin();
  program.call("show_place");
  keyboard.nameKeys();
  const gamepads = new Gamepads(program, () => sound.unlock());
  const backlog = new Backlog(gl);

  /** @param {number} time */
  const frame = (time) => {
    if (failed) return;
    requestAnimationFrame(frame);
    gamepads.read(time);
    if (!backlog.hasRoom()) return;
    screen.update(time);
    // Directly, since call() builds a name and an array each time.
    if (program.module._afterflash_frame(time)) backlog.add();
  };
  window.afterflash = { describe: () => JSON.parse(program.text(program.call("describe"))) };
  requestAnimationFrame(frame);
  // Later, so that filling the offline cache does not compete with starting. It needs https or localhost.
  setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(() => {}), 500);
}

if (location.protocol === "file:") {
  say(
    "Afterflash does not run straight from the disk, where a browser may not keep your saves. " +
      "Put this folder on a web server, or run ./play --web.",
  );
} else {
  run().catch((error) =>
    say(context() ? `Afterflash could not be loaded: ${error.message}. Try again, or update the browser.` : noWebGl),
  );
}
