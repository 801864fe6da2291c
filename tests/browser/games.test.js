import assert from "node:assert/strict";
import { desktop, phone, scenario } from "./player.js";

async function swipe(session, from, ...points) {
  const send = (type, point) => session.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [] });
  await send("touchStart", from);
  for (const point of points) await send("touchMove", point);
  await send("touchEnd");
}

async function verifyLastRun(player, name) {
  const file = await player.download(`${name}.afreplay`, () => player.press("export"));
  assert.equal(JSON.parse(desktop("verify", file)).game, name);
}

scenario("snake is steered by a swipe, and its replay verifies on the desktop", phone, async (player, { context }) => {
  await player.open("?game=snake&seed=1");
  await player.press("start game");
  await player.sees("swipe to set off");
  await player.screenshot("phone-snake");
  await swipe(await context.newCDPSession(player.page), { x: 180, y: 560 }, { x: 180, y: 500 });
  await player.sees("Ouch!");
  await player.press("watch replay");
  await verifyLastRun(player, "snake");
});

scenario(
  "a tower is aimed and built by a finger, and the replay verifies on the desktop",
  phone,
  async (player, { context }) => {
    await player.open("?game=towers");
    await player.press("start game");
    await player.sees("gold $200");
    await swipe(await context.newCDPSession(player.page), { x: 100, y: 200 }, { x: 180, y: 240 });
    await player.sees("gold $195");
    await player.pointAt(100, 594);
    await player.sees("wave 1/40");
    await player.screenshot("phone-towers");
    await player.pointAt(340, 20);
    await player.press("end game", "end game", "watch replay");
    await verifyLastRun(player, "towers");
  },
);

scenario(
  "a pool break is played by a finger, and its replay verifies on the desktop",
  phone,
  async (player, { context }) => {
    await player.open("?game=pool&seed=1");
    await player.press("start game");
    await player.sees("Your break");
    await player.screenshot("phone-pool");
    await swipe(await context.newCDPSession(player.page), { x: 22, y: 200 }, { x: 22, y: 510 });
    await player.sees("You played.");
    await player.pointAt(340, 20);
    await player.press("end game", "end game", "watch replay");
    await verifyLastRun(player, "pool");
  },
);

scenario(
  "a bat is flown by two fingers, and its replay verifies on the desktop",
  phone,
  async (player, { context }) => {
    const session = await context.newCDPSession(player.page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await player.open("?game=bat&seed=1");
    await player.press("start game");
    await player.sees("chain"); // The first swarm lies straight ahead.
    await player.sees("Tap to chirp");
    await touch("touchStart", { id: 0, x: 90, y: 540 });
    await touch("touchMove", { id: 0, x: 110, y: 530 });
    await touch("touchStart", { id: 0, x: 110, y: 530 }, { id: 1, x: 300, y: 580 });
    await player.until("the next lesson", (seen) => !seen.text.join(" ").includes("Tap to chirp"));
    await player.screenshot("phone-bat");
    await touch("touchEnd");
    await player.pointAt(340, 20);
    await player.press("end game", "end game", "submit", "");
    await verifyLastRun(player, "bat");
  },
);

scenario("gems are dragged by a finger, and the replay verifies on the desktop", phone, async (player, { context }) => {
  const session = await context.newCDPSession(player.page);
  await player.open("?game=gems&seed=1");
  await player.press("start game");
  await player.sees("to beat 450");
  // Along each row in turn until some swap matches.
  let tries = 0;
  await player.until("a score", async (seen) => {
    const from = { x: 32 + 42.3 * (tries % 7), y: 224 + 42.3 * (Math.floor(tries++ / 7) % 8) };
    await swipe(session, from, { x: from.x + 30, y: from.y });
    await player.page.waitForTimeout(250);
    return !seen.text.join(" ").includes("score 0");
  });
  await player.screenshot("phone-gems");
  await player.pointAt(340, 20);
  await player.press("end game", "end game", "submit", "");
  await verifyLastRun(player, "gems");
});
