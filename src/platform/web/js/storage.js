// Files in IndexedDB. Each job is one read-write transaction, and the browser runs those one at a time across tabs.

// As in shell/saves/storage.h.
const Change = { write: 0, remove: 1, rename: 2 };
const Outcome = { done: 0, full: 1, refused: 2 };

const lockPrefix = "afterflash-";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  /** This tab's name. It holds a lock of that name while it lives, so that others leave its suspended runs alone. */
  instance = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);

  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {{ kind: number, name: string, argument: Uint8Array }[]} */
  #changes = [];
  /** @type {(string | undefined)[]} */
  #heldLocks = [];
  #letJobsRun = () => {};
  #begun = new Promise((resolve) => (this.#letJobsRun = () => resolve(true)));
  #program;

  /** @param {import("./program.js").Program} program */
  constructor(program) {
    this.#program = program;
  }

  /** Opening a database keeps a browser busy for a while, so jobs wait for this. */
  begin() {
    this.#holdLock();
    addEventListener("pageshow", (event) => event.persisted && this.#holdLock());
    this.#letJobsRun();
  }

  /** @param {boolean} readsFiles */
  async runJob(readsFiles) {
    let outcome = Outcome.done;
    let reason = "";
    try {
      await this.#begun;
      const database = await this.#open();
      if (readsFiles) await this.#findHeldLocks();
      await this.#transact(database);
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      outcome = full ? Outcome.full : Outcome.refused;
      reason = full ? "the browser's storage is full" : "the browser refuses storage";
      // The browser has closed the database, so the next job opens it anew. One that never opened is not waited for again.
      if (error instanceof DOMException && error.name === "InvalidStateError") this.#database = undefined;
    }
    this.#program.call("job_finish", outcome, reason);
  }

  /**
   * @param {number} kind
   * @param {string} name
   * @param {Uint8Array} argument
   */
  change(kind, name, argument) {
    this.#changes.push({ kind, name, argument });
  }

  /** @param {string} instance */
  isRunning(instance) {
    return this.#heldLocks.includes(lockPrefix + instance);
  }

  async #open() {
    this.#database ??= new Promise((resolve, reject) => {
      const request = indexedDB.open("afterflash", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      answer(request).then(resolve, reject);
      // The game waits for its saves, so a database that never answers must count as refusing.
      setTimeout(reject, 5000);
    });
    return this.#database;
  }

  // Locks exist only on https and localhost. Without them a run may be offered in two tabs, but neither copy is lost.
  #holdLock() {
    const untilHidden = () => new Promise((release) => addEventListener("pagehide", release, { once: true }));
    navigator.locks?.request(lockPrefix + this.instance, untilHidden).catch(() => {});
  }

  async #findHeldLocks() {
    const locks = await navigator.locks?.query();
    this.#heldLocks = locks?.held?.map((lock) => lock.name) ?? [];
  }

  /** @param {IDBDatabase} database */
  async #transact(database) {
    const transaction = database.transaction("files", "readwrite", { durability: "strict" });
    /** @type {Promise<DOMException | null>} */
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "AbortError"));
    });
    try {
      await this.#readAndWrite(transaction.objectStore("files"));
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
    transaction.commit();
    const error = await ended;
    if (error) throw error;
  }

  /** @param {IDBObjectStore} files */
  async #readAndWrite(files) {
    for (const name of (await answer(files.getAllKeys())).map(String)) {
      if (this.#program.call("job_list", name)) this.#program.call("job_supply", name, await answer(files.get(name)));
    }
    this.#changes = [];
    this.#program.call("job_edit");
    for (const { kind, name, argument } of this.#changes) {
      if (kind === Change.rename) files.put(await answer(files.get(name)), new TextDecoder().decode(argument));
      if (kind === Change.write) files.put(argument, name);
      else files.delete(name);
    }
  }
}
