import assert from "node:assert/strict";
import { desktop, phone, scenario } from "./player.js";

const shows = (seen, words) => seen.text.join(" ").includes(words);

// Serves, keeps out of the ball's way, and does so again until the game is over.
async function loseAGame(player, serve, dodge) {
  await player.sees("bonus: 3000");
  const readouts = (seen) => seen.text.filter((line) => /^(score|bonus)/.test(line)).join();
  while (!shows(await player.look(), "Game Over")) {
    await serve();
    await dodge();
    // The time bonus stands still once the ball is dead.
    for (let before = ""; before !== readouts(await player.look()); await player.page.waitForTimeout(700)) {
      before = readouts(await player.look());
    }
  }
}

scenario("a whole game by mouse, whose replay verifies on the desktop", {}, async (player) => {
  const { page } = player;
  await player.open();
  await player.screenshot("launcher");
  await player.press("Curveball", "start game");
  await page.waitForFunction(() => document.pointerLockElement !== null);
  const serve = async () => {
    await player.moveTo(351, 251);
    await page.waitForTimeout(300);
    await player.pointAt(351, 251);
    await player.frames(4);
  };
  await loseAGame(player, serve, () => player.moveTo(20, 480));
  await player.reaches("name");
  assert.equal(await page.evaluate(() => document.pointerLockElement), null);
  await page.keyboard.type("Zoë");
  await player.press("x", "erase", "submit");
  await player.sees("Zoë");
  await player.screenshot("scores");

  await player.press("");
  const file = await player.download("browser.afreplay", () => player.press("export"));
  assert.ok(JSON.parse(desktop("verify", file)).score >= 100);
});

scenario("a whole game by touch on a phone, turned sideways half way", phone, async (player, { context }) => {
  const { page } = player;
  const session = await context.newCDPSession(page);
  const drag = async (distance) => {
    const send = (type, x) => session.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 330 }] : [] });
    await send("touchStart", 180);
    await send("touchMove", 180 + distance);
    await page.waitForTimeout(250);
    await send("touchEnd");
    await player.frames(4);
  };
  await player.open("?game=curveball");
  await player.screenshot("phone-title");
  await player.press("start game");
  await player.sees("drag anywhere to move");
  await player.screenshot("phone-playing");
  let away = 0;
  await loseAGame(
    player,
    () => drag(-away),
    () => drag((away = 70)),
  );
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);

  await player.reaches("name");
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT", "the phone's own keyboard is up");
  await page.keyboard.insertText("Ånna");
  await player.sees("Name: Ånna");
  await player.screenshot("phone-name");
  await page.setViewportSize({ width: 640, height: 360 });
  await page.waitForFunction(() => document.querySelector("canvas").width === 1280);
  await player.press("submit");
  await player.sees("Ånna");
  await player.screenshot("phone-scores");
  for (const [, , width, height] of Object.values((await player.look()).widgets))
    assert.ok(Math.min(width, height) >= 88);
});

scenario(
  "the pointer and the picture agree after zooming and resizing",
  { deviceScaleFactor: 2 },
  async (player, { context }) => {
    const session = await context.newCDPSession(player.page);
    await player.open();
    for (const [width, height, ratio] of [
      [700, 500, 2],
      [560, 400, 1.25],
      [901, 333, 1],
      [901, 333, 2],
      [901, 333, 1],
    ]) {
      await session.send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: ratio,
        mobile: false,
      });
      await player.page.waitForFunction(
        (wanted) => `${[innerWidth, devicePixelRatio]}` === wanted,
        `${[width, ratio]}`,
      );
      await player.frames(3);
      assert.equal(await player.page.evaluate(() => document.querySelector("canvas").width), width * ratio);
      await player.press("replays", "back");
      await player.reaches("launcher");
    }
  },
);

scenario("losing the pointer's capture pauses, and Escape does not undo that", {}, async (player) => {
  await player.open("?game=curveball");
  await player.press("start game");
  await player.page.waitForFunction(() => document.pointerLockElement !== null);
  await player.page.evaluate(async () => {
    document.exitPointerLock();
    await new Promise((changed) => document.addEventListener("pointerlockchange", changed));
    dispatchEvent(new KeyboardEvent("keydown", { code: "Escape" }));
  });
  assert.equal((await player.look()).screen, "pause");
});

function mockPad() {
  const pad = { index: 0, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  let connected = false;
  navigator.getGamepads = () => [connected ? pad : null];
  window.plug = (on) => {
    connected = on;
    dispatchEvent(Object.assign(new Event(on ? "gamepadconnected" : "gamepaddisconnected"), { gamepad: pad }));
  };
  window.tap = async (button) => {
    for (const pressed of [true, false]) {
      pad.buttons[button].pressed = pressed;
      for (let i = 0; i < 2; ++i) await new Promise(requestAnimationFrame);
    }
  };
}

scenario("a pad switched on late works at once, and losing it pauses", { setUp: mockPad }, async (player) => {
  const pressA = () => player.page.evaluate(() => window.tap(0));
  await player.open();
  await player.page.evaluate(() => window.plug(true));
  await pressA();
  await pressA();
  await player.sees("press A to serve");
  await pressA();
  await player.sees("score: 100");
  await player.page.evaluate(() => window.plug(false));
  await player.reaches("pause");
});

function azerty() {
  if (!navigator.keyboard) return; // The blank page before ours.
  navigator.keyboard.getLayoutMap = async () =>
    new Map([
      ["KeyW", "z"],
      ["KeyA", "q"],
    ]);
}

scenario(
  "keys go by position, carry the player's labels, and leave shortcuts alone",
  { setUp: azerty },
  async (player) => {
    const { page } = player;
    await player.open("?game=curveball");
    for (const key of ["KeyS", "KeyD", "Enter"]) await page.keyboard.press(key);
    await player.sees("arrows or Z Q S D");
    await page.evaluate(() => addEventListener("keydown", (event) => (window.taken = event.defaultPrevented)));
    for (const [keys, taken] of [
      ["Control+s", false],
      ["Alt+ArrowUp", false],
      ["F12", false],
      ["ArrowDown", true],
    ]) {
      await page.keyboard.press(keys);
      assert.equal(await page.evaluate(() => window.taken), taken, keys);
    }
  },
);

function watchSound() {
  window.effects = 0;
  window.stretches = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    if (when === undefined) ++window.effects;
    else window.stretches.push([when, when + this.buffer.duration].map((at) => at * this.context.sampleRate));
    window.audio = this.context;
    start.call(this, when);
  };
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to) {
    if (to === this.context.destination) {
      const analyser = connect.call(this, new AnalyserNode(this.context));
      window.loudest = () => {
        const samples = new Float32Array(analyser.fftSize);
        analyser.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
      };
    }
    return connect.call(this, to);
  };
}

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

scenario(
  "sound waits for the first press, which both acts and sounds, and stops in a hidden tab",
  { setUp: watchSound },
  async (player) => {
    const { page } = player;
    await player.open();
    await player.moveTo(350, 466);
    await player.moveTo(300, 466);
    const started = () => page.evaluate(() => ({ effects: window.effects, music: window.stretches.length > 0 }));
    assert.deepEqual(await started(), { effects: 0, music: false });
    await player.press("settings");
    await player.reaches("settings");
    assert.deepEqual(await started(), { effects: 1, music: true });
    await page.waitForFunction(() => window.audio.currentTime > 1 && window.loudest() > 0.005);
    await page.evaluate(setHidden, true);
    await page.waitForFunction(() => window.loudest() < 1e-5);
  },
);

scenario("music is queued end to end for as long as it plays", { setUp: watchSound }, async (player) => {
  await player.open();
  await player.press("settings");
  await player.page.waitForFunction(() => window.stretches.length >= 12);
  const stretches = await player.page.evaluate(() => window.stretches);
  stretches.slice(1).forEach(([begins], i) => assert.ok(Math.abs(begins - stretches[i][1]) < 1e-3, `${stretches}`));
  await player.page.waitForFunction(() => window.audio.currentTime > 3.2 && window.loudest() > 0.005);
});

// Its time stands still until it is rendered, so every sound starts at once.
function pileUpSound() {
  window.AudioContext = class extends OfflineAudioContext {
    state = "running";
    resume = async () => {};
    constructor() {
      super(2, 4800, 48000);
      window.audio = this;
    }
  };
}

async function peakOfTabs(player, count) {
  await player.open("?game=curveball");
  for (let i = 0; i < count; ++i) await player.page.keyboard.press("Tab");
  return player.page.evaluate(async () => {
    const samples = (await window.audio.startRendering()).getChannelData(0);
    return Math.max(...samples.map(Math.abs));
  });
}

scenario("one sound is quiet, and a pile-up is rounded off, not clipped", { setUp: pileUpSound }, async (player) => {
  const one = await peakOfTabs(player, 1);
  assert.ok(one > 0.02 && one < 0.3, `peak ${one}`);
  const many = await peakOfTabs(player, 60);
  assert.ok(many > 0.9 && many < 1, `peak ${many}`);
});

scenario("a hidden tab pauses and saves, and waits for the player on return", {}, async (player) => {
  await player.open("?game=curveball");
  await player.score();
  await player.page.evaluate(setHidden, true);
  await player.stored();
  await player.page.evaluate(setHidden, false);
  await player.frames(5);
  assert.equal((await player.look()).screen, "pause");
  await player.page.reload();
  await player.started();
  await player.reaches("pause");
  await player.sees("score: 100");
});

scenario("a lost GL context pauses, and the same picture comes back", {}, async (player) => {
  const { page } = player;
  const picture = async () => {
    await page.waitForTimeout(400);
    return (await page.screenshot()).toString("base64");
  };
  // Glyphs land elsewhere in the new atlas, which can move an edge's shade by a step or two.
  const largestDifference = (...pictures) =>
    page.evaluate(async (files) => {
      const decode = async (file) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]));
        const sheet = new OffscreenCanvas(image.width, image.height).getContext("2d");
        sheet.drawImage(image, 0, 0);
        return sheet.getImageData(0, 0, image.width, image.height).data;
      };
      const [a, b] = await Promise.all(files.map(decode));
      return a.reduce((largest, value, i) => Math.max(largest, Math.abs(value - b[i])), 0);
    }, pictures);
  await player.open("?game=curveball");
  await player.score();
  await page.evaluate(
    () => (window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context")),
  );
  await page.keyboard.press("p");
  const before = await picture();
  await page.evaluate(() => window.loser.loseContext());
  assert.ok((await largestDifference(await picture(), before)) > 200);
  await page.evaluate(() => window.loser.restoreContext());
  assert.ok((await largestDifference(await picture(), before)) <= 2);

  await page.keyboard.press("Enter");
  await player.reaches("playing");
  await page.evaluate(() => window.loser.loseContext());
  await player.reaches("pause");
});

scenario("reduced motion follows the system", { reducedMotion: "reduce" }, async (player) => {
  await player.open();
  await player.frames(8); // The six pictures arrive one a frame.
  const before = await player.page.screenshot();
  await player.frames(20);
  assert.ok(before.equals(await player.page.screenshot()), "the launcher has moved");
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  await player.until("the pictures move", async () => !before.equals(await player.page.screenshot()));
});
