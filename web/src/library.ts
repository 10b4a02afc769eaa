// The games and scores that this browser keeps. docs/compatibility.md describes the format, which is a promise.
import type { About, Records, Stored } from "./protocol";

const databaseName = "dungeon-escape";
const formatVersion = 1;
/** Some browsers neither open a database nor refuse to. The wait is long, so that a slow phone is not taken for one. */
const longestOpeningMs = 20_000;

export interface StoredGame {
  key: string;
  /** The save's name as a file. */
  name: string;
  /** The title of the published page that it was played on, or "". */
  page: string;
  /** When it was last played, in milliseconds since 1970. */
  played: number;
  /** How many times it has been written. A tab may write only if it has seen the latest. */
  revision: number;
  about: About;
}

/** The error of a write to a game that another tab has written since. */
export class Overtaken extends Error {}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function completion(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

async function openDatabase(): Promise<IDBDatabase | undefined> {
  const request = indexedDB.open(databaseName, formatVersion);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "key" });
    request.result.createObjectStore("saves");
    request.result.createObjectStore("scores", { autoIncrement: true });
    request.result.createObjectStore("dailies");
  };
  return Promise.race([resultOf(request), new Promise<undefined>((resolve) => setTimeout(resolve, longestOpeningMs))]);
}

/** Whatever the browser refuses to store is held in memory instead, for as long as the tab is open. */
export class Library {
  private readonly unstored = new Map<string, { game: StoredGame; text: string }>();
  private unstoredRecords: Records = { scores: "", dailies: [] };

  private constructor(private readonly database: IDBDatabase | undefined) {
    database?.addEventListener("versionchange", () => database.close());
  }

  static async open(): Promise<Library> {
    return new Library(await openDatabase().catch(() => undefined));
  }

  get refused(): boolean {
    return !this.database;
  }

  /** Whether closing the tab would lose anything of a game. */
  atRisk(key: string): boolean {
    return this.unstored.has(key);
  }

  /** Lists the games, the last played first. */
  async games(): Promise<StoredGame[]> {
    const stored = (await this.read<StoredGame[]>("games", (store) => store.getAll())) ?? [];
    const held = [...this.unstored.values()].map(({ game }) => game);
    return [...held, ...stored.filter(({ key }) => !this.unstored.has(key))].sort((a, b) => b.played - a.played);
  }

  async text(key: string): Promise<string> {
    return this.unstored.get(key)?.text ?? (await this.read<string>("saves", (store) => store.get(key))) ?? "";
  }

  async records(): Promise<Records> {
    const [scores = [], dailies = []] = await Promise.all(
      ["scores", "dailies"].map((name) => this.read<string[]>(name, (store) => store.getAll())),
    );
    return { scores: scores.join("") + this.unstoredRecords.scores, dailies: [...dailies, ...this.unstoredRecords.dailies] };
  }

  /** Stores a game, with any score or daily board that its change brings. It raises the game's revision if that succeeds. */
  async write(game: StoredGame, text: string, { score = "", daily }: Stored): Promise<void> {
    const records = { scores: this.unstoredRecords.scores + score, dailies: this.unstoredRecords.dailies.concat(daily ?? []) };
    try {
      await this.change(async (transaction) => {
        const latest: StoredGame | undefined = await resultOf(transaction.objectStore("games").get(game.key));
        if (latest && latest.revision !== game.revision) {
          throw new Overtaken();
        }
        transaction.objectStore("games").put({ ...game, revision: game.revision + 1 });
        transaction.objectStore("saves").put(text, game.key);
        if (records.scores) {
          transaction.objectStore("scores").add(records.scores);
        }
        for (const board of records.dailies) {
          transaction.objectStore("dailies").put(board, board);
        }
      });
      game.revision++;
      this.unstored.delete(game.key);
      this.unstoredRecords = { scores: "", dailies: [] };
    } catch (error) {
      if (error instanceof Overtaken) {
        this.unstored.delete(game.key);
        throw error;
      }
      this.unstored.set(game.key, { game, text });
      this.unstoredRecords = records;
    }
  }

  async remove(key: string): Promise<void> {
    this.unstored.delete(key);
    if (this.database) {
      await this.change(async (transaction) => {
        transaction.objectStore("games").delete(key);
        transaction.objectStore("saves").delete(key);
      });
    }
  }

  private async read<T>(store: string, ask: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
    try {
      return this.database && (await resultOf(ask(this.database.transaction(store).objectStore(store))));
    } catch {
      return undefined; // the database has been closed or cleared, which the next write will report
    }
  }

  private async change(make: (transaction: IDBTransaction) => Promise<void>): Promise<void> {
    if (!this.database) {
      throw new Error("this browser stores nothing");
    }
    const transaction = this.database.transaction(["games", "saves", "scores", "dailies"], "readwrite");
    await Promise.all([make(transaction), completion(transaction)]);
  }
}
