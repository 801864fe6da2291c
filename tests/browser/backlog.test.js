import assert from "node:assert/strict";
import { scenario } from "./player.js";

// A renderer that can be stopped, and that counts the frames given to it meanwhile.
function stoppableRenderer() {
  const gl = WebGL2RenderingContext.prototype;
  const { getSyncParameter, getParameter, clear } = gl;
  gl.getSyncParameter = function (...values) {
    return window.stopped ? this.UNSIGNALED : getSyncParameter.apply(this, values);
  };
  gl.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return location.hash === "#gpu" && /SwiftShader/.test(value) ? "ANGLE (Intel, Mesa Intel(R) UHD Graphics)" : value;
  };
  const frames = new Set();
  gl.clear = function (mask) {
    frames.add(document.timeline.currentTime);
    clear.call(this, mask);
  };
  window.framesDrawn = async (stopped) => {
    window.stopped = stopped;
    frames.clear();
    for (let refresh = 0; refresh < 20; ++refresh) await new Promise(requestAnimationFrame);
    return frames.size;
  };
}

async function startSnake(player, hash = "") {
  await player.open(`?game=snake${hash}`);
  await player.page.keyboard.press("Enter");
  await player.reaches("playing");
  return (stopped) => player.page.evaluate((value) => window.framesDrawn(value), stopped);
}

scenario("at most one frame waits for a software renderer", { setUp: stoppableRenderer }, async (player) => {
  const framesDrawn = await startSnake(player);
  assert.ok((await framesDrawn(true)) <= 1);
  await player.page.evaluate(() => (window.stopped = false));
  await player.frames(1);
  assert.ok((await framesDrawn(false)) > 0, "and drawing goes on when it catches up");
});

scenario("frames are never held back from a GPU", { setUp: stoppableRenderer }, async (player) => {
  const framesDrawn = await startSnake(player, "#gpu");
  assert.ok((await framesDrawn(true)) > 10);
});
