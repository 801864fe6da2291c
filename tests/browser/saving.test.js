import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { desktop, results, scenario } from "./player.js";

scenario("scores, settings and replays last across a reload", {}, async (player) => {
  await player.open("?game=curveball");
  await player.score();
  await player.page.keyboard.press("F3");
  await player.finishAs("Ada");
  await player.page.reload();
  await player.started();
  await player.sees("frames/s");
  await player.press("high scores");
  await player.sees("Ada");
  await player.press("");
  await player.sees("speed 1x");
});

scenario("two tabs lose no score, and leave each other's runs alone", {}, async (first, { newPlayer }) => {
  await first.open("?game=curveball");
  await first.score();
  await first.page.keyboard.press("p");
  await first.stored();

  const second = await newPlayer();
  await second.open("?game=curveball");
  assert.equal("continue" in (await second.look()).widgets, false);
  await second.score();
  await second.finishAs("Second");

  await first.page.bringToFront();
  await first.page.keyboard.press("Enter");
  await first.finishAs("First");
  await first.sees("First");
  await first.sees("Second");
});

function refuseStorage() {
  Object.defineProperty(window, "indexedDB", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

scenario(
  "with storage refused, play goes on, says so once, and can be exported",
  { setUp: refuseStorage },
  async (player) => {
    await player.open("?game=curveball");
    await player.sees("the browser refuses storage");
    await player.screenshot("storage-refused");
    await player.until("the notice go", (seen) => !seen.text.join(" ").includes("refuses"));
    await player.score();
    await player.finishAs("Ghost");
    await player.sees("Ghost");
    assert.ok(!(await player.look()).text.join(" ").includes("refuses"));

    await player.press("back", "settings");
    const backup = await player.download("browser.afbackup", () => player.pressByKeys("export all data"));
    rmSync(`${results}/desktop-data`, { recursive: true, force: true });
    desktop("import", backup);
    assert.match(desktop("scores"), /Ghost/);
  },
);

scenario("with storage full, the old data stays and the player is told", {}, async (player) => {
  await player.open("?game=curveball");
  await player.score();
  await player.finishAs("Early");
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await player.press("back");
  await player.score();
  await player.sees("the browser's storage is full");
  await player.finishAs("Late");
  await player.sees("Late");

  await player.page.reload();
  await player.started();
  await player.press("high scores");
  await player.sees("Early");
});

scenario("the desktop's replays and backups open here, and a damaged replay is refused", {}, async (player) => {
  const file = `${results}/desktop.afreplay`;
  desktop("demo", "curveball", "--seed", "77", "--record", file);
  await player.open();
  await player.press("replays");
  await player.upload(file, () => player.press("open a file"));
  await player.sees("speed 1x");
  await player.press("seek", "pause");
  await player.screenshot("viewer");

  await player.press("back");
  writeFileSync(file, readFileSync(file, "utf8").replace('"seed":77', '"seed":78'));
  await player.upload(file, () => player.press("open a file"));
  await player.sees("desktop.afreplay was refused: its checksum does not match");
  await player.screenshot("damaged-replay");

  await player.upload("tests/data/saves-1.afbackup", () => player.press("open a file"));
  await player.sees("Imported saves-1.afbackup");
  await player.press("back");
  await player.sees("best 100");
  await player.press("continue");
  await player.reaches("pause");
});
