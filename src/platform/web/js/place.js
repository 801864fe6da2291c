// The page's address: ?game=ID while a game is open, with the launcher one step back in the history.

/** @param {string} name */
export function parameter(name) {
  return new URLSearchParams(location.search).get(name) ?? "";
}

/** @param {string} game */
function addressOf(game) {
  const address = new URL(location.href);
  if (game) address.searchParams.set("game", game);
  else address.searchParams.delete("game");
  return address;
}

export class Place {
  /** @type {string | undefined} A game chosen while a step back in the history is still under way. */
  #afterGoingBack;
  /** @type {Map<string, string>} Of the games seen so far. */
  #names = new Map();

  /** @param {import("./program.js").Program} program */
  constructor(program) {
    addEventListener("popstate", () => {
      const chosen = this.#afterGoingBack;
      this.#afterGoingBack = undefined;
      if (chosen !== undefined) return this.show(chosen);
      this.#setTitle(parameter("game"));
      program.call("place", parameter("game"));
    });
  }

  /** @param {string} game */
  #setTitle(game) {
    const name = this.#names.get(game);
    document.title = name ? `${name} - Afterflash` : "Afterflash";
  }

  /**
   * @param {string} game Or nothing for the launcher.
   * @param {string} [name]
   */
  show(game, name) {
    if (name) this.#names.set(game, name);
    this.#setTitle(game);
    if (this.#afterGoingBack !== undefined) {
      this.#afterGoingBack = game;
    } else if (!game && history.state?.aboveLauncher) {
      this.#afterGoingBack = "";
      history.back();
    } else if (history.state?.aboveLauncher) {
      history.replaceState(history.state, "", addressOf(game));
    } else {
      // A link straight to a game gets a launcher put under it.
      history.replaceState(null, "", addressOf(""));
      if (game) history.pushState({ aboveLauncher: true }, "", addressOf(game));
    }
  }
}
