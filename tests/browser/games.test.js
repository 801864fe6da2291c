// Every game, from the launcher to a saved score, by touch alone on a phone held either way.
import assert from "node:assert/strict";
import { desktop, phone, scenario } from "./player.js";

class Fingers {
  constructor(player, session, upright) {
    Object.assign(this, { player, session, upright });
  }

  touch(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipe(from, to = from) {
    await this.touch("touchStart", from);
    await this.player.frames(2);
    await this.touch("touchMove", to);
    await this.player.frames(2);
    await this.touch("touchEnd");
  }

  // Makes a move again and again, until the text on the screen matches.
  until(pattern, move = () => {}) {
    let turn = 0;
    return this.player.until(pattern, async (seen) => pattern.test(seen.text.join(" ")) || void (await move(turn++)));
  }
}

// Each plays until it has scored. On its seed, these simple moves soon do.
const games = {
  curveball: {
    name: "Curveball",
    seed: 1,
    play: (fingers) => fingers.until(/score: [1-9]/, () => fingers.swipe([180, 300])),
  },
  snake: {
    name: "Hand Drawn Snake",
    seed: 15,
    async play(fingers) {
      await fingers.until(/swipe to set off/);
      await fingers.swipe([200, 300], [270, 300]);
      await fingers.player.reaches("name");
    },
  },
  gems: {
    name: "Gem Swapper",
    seed: 1,
    play(fingers) {
      const [left, top, cell] = fingers.upright ? [32, 224, 42.3] : [238, 40, 40];
      return fingers.until(/score [1-9]/, (turn) => {
        const [x, y] = [left + cell * (turn % 7), top + cell * (Math.floor(turn / 7) % 8)];
        return fingers.swipe([x, y], [x + 30, y]);
      });
    },
  },
  towers: {
    name: "Maze Defence",
    seed: 1,
    async play(fingers) {
      await fingers.until(/gold \$200/);
      await fingers.swipe([260, 120], fingers.upright ? [60, 220] : [300, 155]);
      await fingers.until(/gold \$195/);
      await fingers.until(/wave [2-9]\/40/, () => fingers.swipe(fingers.upright ? [100, 594] : [130, 287]));
    },
  },
  pool: {
    name: "Pool",
    seed: 2,
    async play(fingers) {
      await fingers.until(/Your break/);
      await fingers.swipe([25, 200], [25, fingers.upright ? 560 : 340]);
      await fingers.until(/score [1-9]/);
    },
  },
  bat: {
    name: "Night Flight",
    seed: 1,
    async play(fingers) {
      await fingers.until(/chain .* Tap to chirp/); // The first swarm lies straight ahead.
      await fingers.touch("touchStart", [90, 300]);
      await fingers.touch("touchMove", [110, 290]);
      await fingers.touch("touchStart", [110, 290], fingers.upright ? [300, 580] : [590, 310]);
      await fingers.until(/^(?!.*Tap to chirp)/);
      await fingers.touch("touchEnd");
    },
  },
};

for (const [id, { name, seed, play }] of Object.entries(games)) {
  for (const upright of [true, false]) {
    const way = upright ? "upright" : "sideways";
    const viewport = upright ? { width: 360, height: 640 } : { width: 640, height: 360 };
    // Software GL is slow, and other scenarios cover a dense screen.
    const options = { ...phone, viewport, deviceScaleFactor: 1 };
    scenario(
      `${name} by touch, ${way}, and its replay verifies on the desktop`,
      options,
      async (player, { context }) => {
        await player.open(`?seed=${seed}`);
        await player.press(name, "start game");
        await play(new Fingers(player, await context.newCDPSession(player.page), upright));
        await player.screenshot(`${id}-${way}`);
        if ((await player.look()).screen === "playing") {
          await player.pointAt(viewport.width - 20, 20);
          await player.press("end game", "end game");
        }
        await player.press("submit", "");
        const file = await player.download(`${id}.afreplay`, () => player.press("export"));
        const result = JSON.parse(desktop("verify", file));
        assert.equal(result.game, id);
        assert.ok(result.score > 0);
      },
    );
  }
}
