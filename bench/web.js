// The site beside the Ruffle emulator and a page that only clears a canvas, all in the same Chromium and the same run.
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { launch, root, serve, siteFolder } from "../tests/browser/chromium.js";

/** @typedef {import("playwright-core").Page} Page */

const ruffleFolder = `${root}node_modules/@ruffle-rs/ruffle`;
const launcher = "";
const viewport = { width: 1050, height: 750 };

// SWF 8, 350 x 250 at 30 frames a second: a black background, one frame, and the end.
function emptyMovie() {
  const rectangle = "01110" + [0, 7000, 0, 5000].map((twips) => twips.toString(2).padStart(14, "0")).join("") + "000";
  const stage = (rectangle.match(/.{8}/g) ?? []).map((bits) => parseInt(bits, 2));
  const body = [...stage, 0, 30, 1, 0, 0x43, 0x02, 0, 0, 0, 0x40, 0, 0, 0];
  return Uint8Array.from([...Buffer.from("FWS"), 8, 8 + body.length, 0, 0, 0, ...body]);
}

/** @type {Record<string, string | Uint8Array>} */
const baselines = {
  "blank.html": "<!doctype html>",
  "empty.swf": emptyMovie(),
  "ruffle.html": `<!doctype html><body style="margin:0"><script src="ruffle/ruffle.js"></script><script>
    const player = RufflePlayer.newest().createPlayer();
    player.style = "width:100vw;height:100vh;display:block";
    document.body.append(player);
    player.ruffle().load({ url: "empty.swf", autoplay: "on", splashScreen: false, unmuteOverlay: "hidden",
                           preferredRenderer: "webgl" });</script>`,
  "clear.html": `<!doctype html><body style="margin:0"><canvas width=1050 height=750 style="display:block"></canvas><script>
    const gl = document.querySelector("canvas").getContext("webgl2", { alpha: false, antialias: false });
    (function frame() { gl.clear(gl.COLOR_BUFFER_BIT); requestAnimationFrame(frame); })();</script>`,
};

/** @type {Set<string>} */
const ruffleFiles = new Set();
const server = await serve(
  async (name) => {
    if (!name.startsWith("ruffle/")) return baselines[name] ?? readFile(`${siteFolder}/${name}`);
    const path = `${ruffleFolder}/${name.slice("ruffle/".length)}`;
    ruffleFiles.add(path);
    return readFile(path);
  },
  { ".wasm": "application/wasm" },
);

// Notes when the first frame's GL calls have all been made, and when a sound follows a key.
const probes = `
  for (const type of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const clear = type.prototype.clear;
    type.prototype.clear = function (mask) {
      type.prototype.clear = clear;
      queueMicrotask(() => console.log("first draw", (window.firstDraw ??= performance.now())));
      clear.call(this, mask);
    };
  }
  // A refresh in which nothing is drawn is not a frame.
  let drew = false;
  const watchDrawing = () => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      drew = true;
      clear.call(this, mask);
    };
  };
  window.frameCount = 0;
  window.countFrames = () => {
    watchDrawing();
    (function count() {
      if (drew) ++frameCount;
      drew = false;
      requestAnimationFrame(count);
    })();
  };
  window.frameLog = [];
  const request = requestAnimationFrame;
  window.timeFrames = () => {
    watchDrawing();
    window.requestAnimationFrame = (work) => request((time) => {
      const began = performance.now();
      drew = false;
      work(time);
      if (drew) frameLog.push([time, performance.now() - began]);
    });
  };
  window.soundDelays = [];
  addEventListener("keydown", (event) => event.code === "Space" && (window.pressedAt = event.timeStamp), true);
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    if (when) return start.call(this, when); // Only music is queued ahead.
    const outputDelay = 1000 * this.context.baseLatency;
    if (window.pressedAt) soundDelays.push(performance.now() - pressedAt + outputDelay);
    window.pressedAt = 0;
    start.call(this);
  };`;

/**
 * Opens a page in a browser of its own.
 * @template T
 * @param {string} name
 * @param {(page: Page, browser: import("playwright-core").Browser) => Promise<T>} measure
 */
async function coldStart(name, measure) {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport });
    await page.addInitScript(probes);
    await page.waitForTimeout(2000); // Chromium's own start is not the page's.
    // Polling would run Playwright's scripts on the very thread that is being timed.
    const drawn = name === "blank.html" || page.waitForEvent("console", (line) => line.text().startsWith("first draw"));
    await Promise.all([drawn, page.goto(server.address + name, { waitUntil: "commit" })]);
    return await measure(page, browser);
  } finally {
    await browser.close();
  }
}

/**
 * Each page's median. The pages take turns, so that a slow spell of the machine's falls on all alike.
 * @param {(name: string) => Promise<number>} measure
 * @param {number} times
 * @param {string[]} names
 */
async function medians(measure, times, names) {
  const samples = names.map(() => /** @type {number[]} */ ([]));
  for (let turn = 0; turn < times; ++turn) {
    for (const [index, name] of names.entries()) samples[index].push(await measure(name));
  }
  return samples.map((values) => values.sort((a, b) => a - b)[times >> 1]);
}

/** @param {string} name */
const firstDrawMs = (name) => coldStart(name, async (page) => Number(await page.evaluate("firstDraw")));

/**
 * The way to most memory: the launcher has drawn every game, and this one is the largest.
 * @param {Page} page
 */
async function chooseNightFlight(page) {
  await page.waitForTimeout(1200);
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/game=bat/);
}

/**
 * The proportional set size of all the browser's processes.
 * @param {string} name
 */
function megabytes(name) {
  return coldStart(name, async (page, browser) => {
    if (name === launcher) await chooseNightFlight(page);
    // Every page gets the same gestures. They start our game, and let either page open its sound.
    await page.mouse.click(20, 300);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(4000);
    const screen = await page.evaluate("window.afterflash?.describe().screen");
    if (screen === "title") throw new Error(`${name} did not start`);
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const sizes = processInfo.map(
      ({ id }) => readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss:\s+(\d+)/m)?.[1],
    );
    return sizes.reduce((sum, kibibytes) => sum + Number(kibibytes) * 1024, 0) / 1e6;
  });
}

/** @param {Page} page */
async function startPlaying(page) {
  for (const key of ["Enter", "Space"]) {
    await page.waitForTimeout(2500);
    await page.keyboard.press(key);
  }
}

/**
 * The main thread's CPU time, over a rally if the page is ours.
 * @param {string} name
 */
function mainThreadMs(name) {
  return coldStart(name, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () =>
      (await session.send("Performance.getMetrics")).metrics.find((metric) => metric.name === "TaskDuration")?.value ??
      0;
    await startPlaying(page);
    await page.evaluate("countFrames()");
    const before = await busy();
    await page.waitForTimeout(5000);
    return (((await busy()) - before) * 1000) / Number(await page.evaluate("frameCount"));
  });
}

/**
 * Five seconds of play: the mean time in our frame callback, and the intervals between frames.
 * @param {string} game
 */
function frameTimes(game) {
  return coldStart(`?game=${game}`, async (page) => {
    await startPlaying(page);
    await page.evaluate("timeFrames()");
    await page.waitForTimeout(5000);
    const frames = /** @type {[number, number][]} */ (await page.evaluate("frameLog"));
    const intervals = frames.slice(1).map(([time], index) => time - frames[index][0]);
    intervals.sort((a, b) => a - b);
    return {
      own: frames.reduce((sum, [, took]) => sum + took, 0) / frames.length,
      usual: intervals[intervals.length >> 1],
      slow: intervals[Math.floor(0.99 * (intervals.length - 1))],
    };
  });
}

// In a menu a key is its own event, so no tick stands between it and its sound.
function soundDelayMs() {
  return coldStart("?game=curveball", async (page) => {
    for (const key of ["ArrowDown", "ArrowLeft", "Enter", "ArrowDown", "ArrowDown", "ArrowDown"])
      await page.keyboard.press(key);
    await page.waitForTimeout(1500); // The sound device opens.
    for (let i = 0; i < 20; ++i) await page.keyboard.press("Space", { delay: 90 });
    return Number(await page.evaluate("Math.max(...soundDelays)"));
  });
}

/** @param {Iterable<string>} paths */
const gzippedKb = (paths) => [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000;

/**
 * @param {string} folder
 * @returns {string[]}
 */
const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );

/**
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 * @param {number} [most]
 */
function report(what, value, unit, most) {
  const verdict = most === undefined ? "" : `at most ${Number(most.toFixed(2))}${value <= most ? "" : "  MISSED"}`;
  console.log(`${what.padEnd(62)}${value.toFixed(3).padStart(10)} ${unit.padEnd(6)} ${verdict}`);
}

const games = ["curveball", "snake", "gems", "towers", "pool", "bat"];
const gamePages = games.map((game) => `?game=${game}`);
const startPages = ["clear.html", "ruffle.html", launcher, ...gamePages];
const [clearingStart, ruffleStart, ...starts] = await medians(firstDrawMs, 5, startPages);
report("web: Ruffle, download gzipped", gzippedKb(ruffleFiles), "kB");
report("web: whole site, gzipped", gzippedKb(filesIn(siteFolder)), "kB", 520);
report("web: a page that only clears, first draw", clearingStart, "ms");
report("web: Ruffle, first draw", ruffleStart, "ms");
["launcher", ...games].forEach((name, i) => report(`web: ${name}, first draw`, starts[i], "ms", ruffleStart / 4));

const [blank, ...totals] = await medians(megabytes, 5, ["blank.html", "ruffle.html", ...gamePages, launcher]);
const [ruffleSize, ...sizes] = totals.map((total) => total - blank);
report("web: Ruffle, memory above a blank tab", ruffleSize, "MB");
[...games, "launcher then bat"].forEach((name, i) =>
  report(`web: ${name}, memory above a blank tab`, sizes[i], "MB", ruffleSize / 2),
);

const [clearing, playing] = await medians(mainThreadMs, 3, ["clear.html", "?game=curveball"]);
report("web: a page that only clears, main thread a frame", clearing, "ms");
report("web: curveball, main thread a frame", playing, "ms", clearing + 0.4);
report("web: from an event to its sound, worst of 20", await soundDelayMs(), "ms", 40);

for (const game of games) {
  const { own, usual, slow } = await frameTimes(game);
  report(`web: ${game}, own CPU a frame, GL calls included`, own, "ms");
  report(`web: ${game}, from frame to frame`, usual, "ms");
  report(`web: ${game}, from frame to frame, 99th percentile`, slow, "ms");
}
server.close();
