// Someone at the page: they see what the canvas shows, and use only real input events.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { after, before, test } from "node:test";
import { launch, root, serve } from "./chromium.js";

export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const results = `${root}build/web/results`;
mkdirSync(results, { recursive: true });

export function desktop(...words) {
  const env = { ...process.env, XDG_DATA_HOME: `${results}/desktop-data` };
  return execFileSync(`${root}build/test/afterflash`, words, { encoding: "utf8", env });
}

export class Player {
  constructor(page, address, touch) {
    Object.assign(this, { page, address, touch, mouse: { x: 0, y: 0 } });
  }

  async open(query = "") {
    await this.page.goto(this.address + query);
    await this.started();
  }

  async started() {
    await this.page.waitForFunction(() => window.afterflash);
    await this.stored();
    await this.frames(2);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left > 0) {
        window.heldBack = false;
        await new Promise(requestAnimationFrame);
        if (!window.heldBack) --left;
      }
    }, count);
  }

  look() {
    return this.page.evaluate(() => window.afterflash.describe());
  }

  async until(what, check) {
    const deadline = Date.now() + 40_000;
    for (let seen = await this.look(); !(await check(seen)); seen = await this.look()) {
      assert.ok(Date.now() < deadline, `never saw ${what}; "${seen.screen}" shows: ${seen.text.join(" ")}`);
      await this.frames(1);
    }
  }

  sees(words) {
    return this.until(words, (seen) => seen.text.join(" ").includes(words));
  }

  reaches(screen) {
    return this.until(`the screen "${screen}"`, (seen) => seen.screen === screen);
  }

  // Waits until the page has stopped asking things of IndexedDB.
  async stored() {
    await this.page.evaluate(() => (window.lastStorageUse = performance.now()));
    await this.page.waitForFunction(
      () => performance.now() - window.lastStorageUse > 150 && window.openTransactions === 0,
    );
  }

  async moveTo(x, y) {
    this.mouse = { x, y };
    await this.page.mouse.move(x, y);
  }

  async pointAt(x, y) {
    if (this.touch) return this.page.touchscreen.tap(x, y);
    await this.moveTo(x, y);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async press(...labels) {
    for (const label of labels) {
      await this.until(`"${label}" to press`, (seen) => label in seen.widgets);
      const [x, y, width, height] = (await this.look()).widgets[label];
      const ratio = await this.page.evaluate(() => devicePixelRatio);
      await this.pointAt((x + width / 2) / ratio, (y + height / 2) / ratio);
    }
  }

  // For what lies further down a list than the window reaches.
  async pressByKeys(label) {
    const index = Object.entries((await this.look()).widgets)
      .sort(([, a], [, b]) => a[1] - b[1] || a[0] - b[0])
      .filter(([name]) => name !== "back")
      .findIndex(([name]) => name === label);
    for (let i = 0; i < index; ++i) await this.page.keyboard.press("Tab");
    await this.page.keyboard.press("Enter");
  }

  // Starts Curveball by keyboard and serves dead centre, for 100 points.
  async score() {
    await this.page.keyboard.press("Enter");
    await this.sees("bonus: 3000");
    await this.until("a score", async (seen) => seen.text.includes("score: 100") || this.page.keyboard.press("Space"));
  }

  async finishAs(name) {
    await this.page.keyboard.press("p");
    await this.press("end game", "end game");
    await this.reaches("name");
    await this.page.keyboard.type(name);
    await this.page.keyboard.press("Enter");
    await this.reaches("scores");
    await this.stored();
  }

  async download(name, action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    await file.saveAs(`${results}/${name}`);
    return `${results}/${name}`;
  }

  async upload(file, action) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), action()]);
    await chooser.setFiles(file);
  }

  async screenshot(name) {
    await this.page.waitForTimeout(400); // Menus slide in.
    await this.page.screenshot({ path: `${results}/${name}.png` });
  }
}

function watchStorage() {
  Object.assign(window, { openTransactions: 0, lastStorageUse: 0 });
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...values) {
    const transaction = begin.apply(this, values);
    ++window.openTransactions;
    for (const ending of ["complete", "abort"]) {
      transaction.addEventListener(ending, () => {
        --window.openTransactions;
        window.lastStorageUse = performance.now();
      });
    }
    return transaction;
  };
}

// The page sits out a refresh when the renderer is behind.
function watchBacklog() {
  const gl = WebGL2RenderingContext.prototype;
  const { getSyncParameter, fenceSync } = gl;
  gl.getSyncParameter = function (...values) {
    const status = getSyncParameter.apply(this, values);
    window.heldBack = status === this.UNSIGNALED;
    return status;
  };
  gl.fenceSync = function (...values) {
    window.heldBack = false;
    return fenceSync.apply(this, values);
  };
}

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

// Every scenario also fails on any console error, and on any request that leaves the site.
export function scenario(name, options, body) {
  test(name, { timeout: 240_000 }, async () => {
    const { setUp, files, expectedErrors = /^$/, ...contextOptions } = options;
    const server = await serve(files);
    const context = await browser.newContext({ viewport: { width: 700, height: 500 }, ...contextOptions });
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on(
      "console",
      (line) => line.type() === "error" && !expectedErrors.test(line.text()) && faults.push(line.text()),
    );
    context.on(
      "request",
      (request) =>
        /^(file|blob):/.test(request.url()) || request.url().startsWith(server.address) || faults.push(request.url()),
    );
    await context.addInitScript(watchStorage);
    await context.addInitScript(watchBacklog);
    if (setUp) await context.addInitScript(setUp);
    const newPlayer = async () => new Player(await context.newPage(), server.address, Boolean(options.hasTouch));
    try {
      await body(await newPlayer(), { context, server, newPlayer });
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      server.close();
    }
  });
}
