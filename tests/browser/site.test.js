import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions, serve, siteFolder } from "./chromium.js";
import { scenario } from "./player.js";

const release = readdirSync(siteFolder).find((name) => name.startsWith("app-"));
const message = (player, words) => player.page.getByText(words).waitFor();
const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

scenario("a link opens a game with its seed, and Back returns to the launcher", {}, async (player) => {
  await player.open("?game=curveball&seed=42");
  await player.score();
  await player.page.goBack();
  await player.reaches("launcher");
  await player.page.goForward();
  await player.reaches("pause");
  await player.press("end game", "end game", "submit", "");
  const file = await player.download("seeded.afreplay", () => player.press("export"));
  assert.equal(JSON.parse(await readFile(file, "utf8")).data.seed, 42);

  await player.press("back", "back", "all games");
  await player.page.waitForURL((address) => !address.searchParams.has("game"));
});

function pressAtFirstPicture() {
  const clear = WebGL2RenderingContext.prototype.clear;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    WebGL2RenderingContext.prototype.clear = clear;
    queueMicrotask(() => dispatchEvent(new KeyboardEvent("keydown", { code: "Enter" })));
    clear.call(this, mask);
  };
}

scenario("a press that comes with the first picture counts", { setUp: pressAtFirstPicture }, async (player) => {
  await player.open("?game=snake");
  await player.reaches("playing");
});

scenario("a wrong link says what is wrong, as text", {}, async (player) => {
  await player.open("?game=<b>pong</b>");
  await player.sees('There is no game "<b>pong</b>"');
  await player.open("?game=curveball&seed=-1");
  await player.sees('The seed "-1" is not a whole number');
});

scenario("it works offline after one visit", {}, async (player, { server }) => {
  await player.open();
  await cached(player.page);
  server.close();
  await player.open("?game=curveball");
  await player.score();
});

// The same files under another release's name, as a server would hold them after an update.
let served = release;
async function updatedSite(name) {
  if (name.startsWith("app-") && !name.startsWith(served)) throw new Error("gone");
  const body = await readFile(`${siteFolder}/${name.replace(served, release)}`);
  return ["index.html", "sw.js"].includes(name) ? body.toString().replaceAll(release, served) : body;
}

scenario(
  "an update shows on the next visit, and never mixes old and new files",
  { files: updatedSite },
  async (player, { server }) => {
    const releasesLoaded = () =>
      player.page.evaluate(() => [
        ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\w+/) ?? [])),
      ]);
    await player.open();
    await cached(player.page);
    served = "app-next";
    await player.open();
    assert.deepEqual(await releasesLoaded(), ["app-next"]);
    await player.until("only the new cache", () =>
      player.page.evaluate(async () => (await caches.keys()).every((name) => name.endsWith("app-next"))),
    );
    server.close();
    await player.open();
    assert.deepEqual(await releasesLoaded(), ["app-next"]);
  },
);

let letCodeThrough;
const codeWanted = new Promise((resolve) => (letCodeThrough = resolve));
async function slowThenBroken(name) {
  if (name.endsWith(".wasm")) throw await codeWanted;
  return readFile(`${siteFolder}/${name}`);
}

scenario(
  "it shows that it is loading, and says so if that fails",
  { files: slowThenBroken, expectedErrors: /404/ },
  async (player) => {
    await player.page.goto(player.address, { waitUntil: "domcontentloaded" });
    await player.page.getByRole("progressbar").waitFor();
    await player.screenshot("loading");
    letCodeThrough();
    await message(player, "could not be loaded: the server answered 404");
  },
);

async function cutShort(name) {
  const body = await readFile(`${siteFolder}/${name}`);
  return name.endsWith(".wasm") ? body.subarray(0, body.length / 2) : body;
}

scenario("a download that was cut short says so", { files: cutShort }, async (player) => {
  await player.page.goto(player.address);
  await message(player, "could not be loaded");
});

scenario(
  "it starts on a host that knows WebAssembly's content type",
  { types: { ".wasm": "application/wasm" } },
  async (player) => {
    await player.open("?game=curveball");
    await player.score();
  },
);

const refuseShaders = () => (WebGL2RenderingContext.prototype.linkProgram = () => {});

scenario("a driver that refuses the first shaders is named", { setUp: refuseShaders }, async (player) => {
  await player.page.goto(player.address);
  await message(player, "the graphics driver refused a shader");
});

const noWebGl = () => (HTMLCanvasElement.prototype.getContext = () => null);

scenario("without WebGL2 it says so", { setUp: noWebGl }, async (player) => {
  await player.page.goto(player.address);
  await message(player, "needs WebGL2");
});

const neverSendsCode = (name) => (name.endsWith(".wasm") ? new Promise(() => {}) : readFile(`${siteFolder}/${name}`));

scenario(
  "without WebGL2 it does not wait for a slow download",
  { setUp: noWebGl, files: neverSendsCode },
  async (player) => {
    await player.page.goto(player.address);
    await message(player, "needs WebGL2");
  },
);

scenario(
  "opened from the disk, it explains why it cannot run",
  { expectedErrors: /CORS|ERR_FAILED/ },
  async (player) => {
    await player.page.goto(`file://${siteFolder}/index.html`);
    await message(player, "straight from the disk");
    await player.screenshot("from-disk");
  },
);

// Chromium installs nothing from a private window, so this one has a profile.
test("Chromium finds it installable", async () => {
  const profile = mkdtempSync(`${tmpdir()}/afterflash-`);
  const server = await serve();
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  try {
    const page = await context.newPage();
    await page.goto(server.address);
    await cached(page);
    const session = await context.newCDPSession(page);
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
    assert.deepEqual(await session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  } finally {
    await context.close();
    server.close();
    rmSync(profile, { recursive: true });
  }
});
