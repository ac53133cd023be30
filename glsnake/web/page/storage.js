/** Keeps a copy of one of Python's folders in IndexedDB: each file, by its path. */

/** @typedef {{path: string, modified: number, bytes: Uint8Array}} StoredFile */

const FILES = "files";
const RETRY_MS = 5000;

export class Storage {
  /** @type {IDBDatabase | undefined} Only while this tab may write. */
  #database;
  /** @type {Map<string, string>} For each stored file, a stamp that changes when it does. */
  #stamps = new Map();
  /** @type {Set<string[]>} The paths of each write that may yet fail. */
  #writing = new Set();
  #nextTry = 0;
  #lastWrite = Promise.resolve();
  #files;
  #home;
  #report;

  /**
   * @param {import("pyodide").PyodideAPI["FS"]} files
   * @param {string} home
   * @param {(hasWorked: boolean) => void} report Is told how each write went.
   */
  constructor(files, home, report) {
    this.#files = files;
    this.#home = home;
    this.#report = report;
    files.mkdirTree(home);
  }

  /** Make the folder hold just what is stored. It fails if the browser refuses. */
  async open() {
    const database = await openDatabase();
    /** @type {StoredFile[]} */
    const stored = await answerTo(database.transaction(FILES).objectStore(FILES).getAll());
    for (const path of this.#scan(this.#home).keys()) this.#files.unlink(path);
    for (const { path, modified, bytes } of stored) {
      this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#files.writeFile(path, bytes);
      this.#files.utime(path, modified, modified);
    }
    this.#stamps = this.#scan(this.#home);
    this.#database = database;
  }

  /** Write no more, once what has been begun is done. */
  async close() {
    this.#database?.close();
    this.#database = undefined;
    await this.#lastWrite;
  }

  /** Store the changes, all or none. After a failure it waits a while, unless it is urgent. */
  save(isUrgent = false) {
    if (!this.#database || (performance.now() < this.#nextTry && !isUrgent)) return;
    const [before, now] = [this.#stamps, this.#scan(this.#home)];
    const paths = [...new Set([...before.keys(), ...now.keys()])];
    // A closing page will not hear of a failure, so it writes those once more.
    const unsure = isUrgent ? [...this.#writing].flat() : [];
    const changed = paths.filter(
      (path) => before.get(path) !== now.get(path) || unsure.includes(path),
    );
    if (!changed.length) return;
    this.#stamps = now;
    this.#writing.add(changed);
    this.#lastWrite = this.#write(this.#database, changed)
      .finally(() => this.#writing.delete(changed))
      .then(
        () => this.#report(true),
        () => this.#tryAgainLater(changed),
      );
  }

  /** It has no `await` before the commit, since the page may be closing.
   * @param {IDBDatabase} database @param {string[]} paths */
  async #write(database, paths) {
    const transaction = database.transaction(FILES, "readwrite");
    const store = transaction.objectStore(FILES);
    try {
      for (const path of paths) {
        if (this.#stamps.has(path)) store.put(this.#read(path));
        else store.delete(path);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
  }

  /** @param {string[]} paths */
  async #tryAgainLater(paths) {
    for (const path of paths) this.#stamps.set(path, "not stored");
    this.#nextTry = performance.now() + RETRY_MS;
    this.#report(false);
    // The browser may have dropped the connection.
    const fresh = await openDatabase().catch(() => undefined);
    if (!fresh) return;
    (this.#database ?? fresh).close();
    this.#database &&= fresh;
  }

  /** @param {string} path @returns {StoredFile} */
  #read(path) {
    const modified = Number(this.#files.stat(path).mtime);
    return { path, modified, bytes: this.#files.readFile(path) };
  }

  /** @param {string} folder @param {Map<string, string>} stamps */
  #scan(folder, stamps = new Map()) {
    for (const name of this.#files.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      const { mode, ino, mtime } = this.#files.stat(path);
      // A file could change again before the clock does, so it is stored once more after that.
      const time = Number(mtime) === Date.now() ? Math.random() : Number(mtime);
      if (this.#files.isDir(mode)) this.#scan(path, stamps);
      else stamps.set(path, `${ino} ${time}`);
    }
    return stamps;
  }
}

/** @returns {Promise<IDBDatabase>} */
async function openDatabase() {
  const request = indexedDB.open("glsnake", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: "path" });
  return answerTo(request);
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
