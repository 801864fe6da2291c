import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { PassThrough } from "node:stream";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions, serve, siteFolder } from "./chromium.js";
import { results, scenario } from "./player.js";

const wholePage = readFileSync(`${siteFolder}/index.html`, "utf8");
const [release] = wholePage.match(/app-\w{12}(?=")/);
const half = wholePage.length >> 1;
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

// A host whose release and files' length a test can change. `sendHalf` makes the next page stop midway, and returns its stream.
function changingHost() {
  const halfPages = [];
  const host = {
    release,
    length: Infinity,
    pagesSent: 0,
    async files(name) {
      if (name === "index.html" && halfPages.length > 0) return halfPages.shift();
      const body = await readFile(`${siteFolder}/${name}`);
      if (!["index.html", "sw.js"].includes(name)) return body;
      if (name === "index.html") ++host.pagesSent;
      return body.toString().replaceAll(release, host.release).slice(0, host.length);
    },
    sendHalf() {
      const stream = new PassThrough();
      stream.write(wholePage.slice(0, half));
      halfPages.push(stream);
      return stream;
    },
  };
  return host;
}

function hosted(name, options, body) {
  const host = changingHost();
  scenario(name, { ...options, files: host.files }, (player, tools) => body(player, { ...tools, host }));
}

hosted("a link to a game downloads the page once, and keeps it", {}, async (player, { server, host }) => {
  await player.open("?game=snake&seed=4");
  await cached(player.page);
  assert.equal(host.pagesSent, 1);
  server.close();
  await player.open();
  await player.reaches("launcher");
});

hosted("an update shows on the next visit, and is kept", {}, async (player, { server, host }) => {
  const running = () => player.page.locator("#end").getAttribute("data-release");
  await player.open();
  assert.equal(await running(), release);
  await cached(player.page);
  host.release = "app-next";
  await player.open();
  assert.equal(await running(), "app-next");
  await player.until("only the new cache", () =>
    player.page.evaluate(async () => (await caches.keys()).every((name) => name.endsWith("app-next"))),
  );
  server.close();
  await player.open();
  assert.equal(await running(), "app-next");
});

hosted("an update that is only half uploaded is not kept", {}, async (player, { server, host }) => {
  await player.open();
  await cached(player.page);
  host.release = "app-next";
  host.length = half;
  const outcome = await player.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  assert.equal(outcome, "redundant");
  server.close();
  await player.open();
  await player.reaches("launcher");
});

scenario("the page asks for no code beside itself, so old and new cannot mix", {}, async (player) => {
  await player.open();
  const asked = await player.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    asked.filter((name) => !/(icon\.\w+|manifest\.json)$/.test(name)),
    [],
  );
});

hosted("a later visit that stalls midway takes the kept page", {}, async (player, { host }) => {
  await player.open();
  await cached(player.page);
  host.sendHalf();
  await player.open("?game=curveball");
  await player.score();
});

async function waitsForTheRest(player) {
  await player.page.goto(player.address, { waitUntil: "commit" });
  await player.page.getByRole("progressbar").waitFor();
  await player.frames(1); // None comes while painting is held back.
}

hosted("a slow download shows that it is loading, and then starts", {}, async (player, { context, host }) => {
  const download = host.sendHalf();
  await waitsForTheRest(player);
  await player.page.waitForFunction(() => Math.abs(document.querySelector("progress").position - 0.5) < 0.05);
  // Playwright's own screenshot would wait for the page to finish loading.
  const { data } = await (await context.newCDPSession(player.page)).send("Page.captureScreenshot");
  await writeFile(`${results}/loading.png`, data, "base64");
  download.end(wholePage.slice(half));
  await player.started();
  await player.reaches("launcher");
  assert.ok(await player.page.getByRole("progressbar").isHidden());
});

hosted("a download that ends early says so", {}, async (player, { host }) => {
  const download = host.sendHalf();
  await waitsForTheRest(player);
  download.end();
  await message(player, "could not be loaded: the download was cut short");
});

hosted(
  "a download that loses its connection says so",
  { expectedErrors: /ERR_INCOMPLETE/ },
  async (player, { host }) => {
    const download = host.sendHalf();
    await waitsForTheRest(player);
    download.destroy();
    await message(player, "The download has stalled");
  },
);

function noteFirstPainting() {
  if (location.href === "about:blank") return;
  requestAnimationFrame(() => (window.paintedEmpty = document.querySelector("#cover")?.hidden ?? true));
}

hosted("an empty page is not painted during the download", { setUp: noteFirstPainting }, async (player, { host }) => {
  host.sendHalf();
  await waitsForTheRest(player);
  assert.equal(await player.page.evaluate(() => window.paintedEmpty), false);
});

const damagedPage = async (name) =>
  name === "index.html" ? wholePage.replace(/(<\/p><p>).{8}/, "$1AAAAAAAA") : readFile(`${siteFolder}/${name}`);

scenario("a damaged download is not run", { files: damagedPage }, async (player) => {
  await player.page.goto(player.address);
  await message(player, "could not be loaded: the download is damaged");
});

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

hosted("without WebGL2 it does not wait for a slow download", { setUp: noWebGl }, async (player, { host }) => {
  host.sendHalf();
  await player.page.goto(player.address, { waitUntil: "commit" });
  await message(player, "needs WebGL2");
  await player.frames(1);
});

scenario("opened from the disk, it says what to do instead", { expectedErrors: /CORS|ERR_FAILED/ }, async (player) => {
  await player.page.goto(`file://${siteFolder}/index.html`);
  await message(player, "straight from the disk");
  await player.screenshot("from-disk");
});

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
