// Keeps the engine's records in IndexedDB, and passes them to the site's other tabs.

/** @typedef {[key: string, value: string]} StoredRecord */
/** @typedef {"full" | "refused" | null} StorageProblem */

const NAME = "baldosa";
const RECORDS = "records";

/**
 * Runs one transaction. The database is opened anew each time, since the browser may have cleared
 * it meanwhile.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore) => Result} work
 * @returns {Promise<Result>}
 */
async function transact(mode, work) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(RECORDS, mode);
    const result = work(transaction.objectStore(RECORDS));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

export class Database {
  #otherTabs = new BroadcastChannel(NAME);
  /**
   * What has yet to be written. After a failure it is tried again with the next write.
   * @type {Map<string, string>}
   */
  #unwritten = new Map();
  #queue = Promise.resolve();
  /** If the stored records could not be read, the warning stays, since an export would lack them. */
  #hasLoaded = false;
  #onRecord;
  #onProblem;

  /**
   * @param {(key: string, value: string) => void} onRecord Gets each record that is stored, and
   * each that another tab writes.
   * @param {(problem: StorageProblem) => void} onProblem Gets the outcome of each try.
   */
  constructor(onRecord, onProblem) {
    this.#onRecord = onRecord;
    this.#onProblem = onProblem;
    this.#otherTabs.onmessage = (/** @type {MessageEvent<StoredRecord[]>} */ { data }) =>
      this.#queue.then(() => {
        for (const [key, value] of data) onRecord(key, value);
      });
  }

  load() {
    return this.#enqueue(async () => {
      const [keys, values] = await transact("readonly", (records) => [
        records.getAllKeys(),
        records.getAll(),
      ]);
      for (const [index, key] of keys.result.entries())
        this.#onRecord(String(key), values.result[index]);
      this.#hasLoaded = true;
    });
  }

  /** @param {StoredRecord[]} records */
  write(records) {
    for (const [key, value] of records) this.#unwritten.set(key, value);
    // Replays go last, so that stars and rankings are still kept when there is no room for them.
    return this.#enqueue(async () => {
      await this.#writeAll([...this.#unwritten].filter(([key]) => !key.startsWith("replay/")));
      await this.#writeAll([...this.#unwritten]);
    });
  }

  /** @param {StoredRecord[]} batch */
  async #writeAll(batch) {
    if (batch.length === 0) return;
    await transact("readwrite", (records) => batch.map(([key, value]) => records.put(value, key)));
    for (const [key, value] of batch)
      if (this.#unwritten.get(key) === value) this.#unwritten.delete(key);
    this.#otherTabs.postMessage(batch);
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    this.#queue = this.#queue.then(work).then(
      () => this.#onProblem(this.#hasLoaded ? null : "refused"),
      (error) => this.#onProblem(error?.name === "QuotaExceededError" ? "full" : "refused"),
    );
    return this.#queue;
  }
}
