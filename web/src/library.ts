// The games, scores and projects that this browser keeps. docs/compatibility.md describes the format, which is a promise.

import { forget } from "./keepsakes";
import type { About, Records, Stored } from "./protocol";
import { say } from "./say";

const databaseName = "dungeon-escape";

/** A database is raised to this format only when a project is first stored, since pages of release 1.2 on the same site cannot open it then. */
const latestFormat = 2;
/** Some browsers neither open a database nor refuse to. The wait is long, so that a slow phone is not taken for one. */
const longestOpeningMs = 20_000;

export interface StoredGame {
  key: string;
  /** The save's name as a file. */
  name: string;
  /** The title of the published page that it was played on, or "". */
  page: string;
  /** What that page is known by in every version. Release 1.2 stored none. */
  family?: string;
  /** When it was last played, in milliseconds since 1970. */
  played: number;
  /** How many times it has been written. A tab may write only if it has seen the latest. */
  revision: number;
  about: About;
}

/** The error of a write to a game that another tab has written since. If this tab had turns that were not stored, they are now the copy. */
export class Overtaken extends Error {
  constructor(readonly copy?: StoredGame) {
    super();
  }
}

export function newKey(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
}

export function notStored(): Error {
  return new Error(say("That game is not stored in this browser. If you downloaded its save, open that file."));
}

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

/** Opens the database in the format that it has, or raises it to a later one. */
async function openDatabase(format?: number): Promise<IDBDatabase | undefined> {
  const request = indexedDB.open(databaseName, format);
  request.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion < 1) {
      request.result.createObjectStore("games", { keyPath: "key" });
      request.result.createObjectStore("saves");
      request.result.createObjectStore("scores", { autoIncrement: true });
      request.result.createObjectStore("dailies");
    }
    if (request.result.version >= 2) {
      request.result.createObjectStore("projects", { keyPath: "key" });
    }
  };
  const database = await Promise.race([resultOf(request), new Promise<undefined>((resolve) => setTimeout(resolve, longestOpeningMs))]);
  if (database && database.version > latestFormat) {
    database.close();
    return undefined;
  }
  return database;
}

/** Whatever the browser refuses to store is held in memory instead, for as long as the tab is open. */
export class Library {
  private readonly unstored = new Map<string, { game: StoredGame; text: string }>();
  private unstoredRecords: Records = { scores: "", dailies: [] };
  /** Whether the browser has agreed not to delete what is stored. */
  private isPersistent = false;
  private hasAskedToPersist = false;
  /** Called whenever the games at risk may have changed. */
  onChange = () => {};

  private database: IDBDatabase | undefined;
  /** Whatever uses the database waits for this. */
  private connecting = Promise.resolve();

  private connect(format?: number): Promise<void> {
    this.database?.close();
    this.connecting = openDatabase(format)
      .catch(() => undefined)
      .then((database) => {
        this.database = database;
        database?.addEventListener("versionchange", ({ newVersion }) => (newVersion === latestFormat ? this.connect() : database.close()));
      });
    return this.connecting;
  }

  static async open(): Promise<Library> {
    const library = new Library();
    await library.connect();
    library.isPersistent = (await navigator.storage?.persisted().catch(() => false)) ?? false;
    return library;
  }

  get refused(): boolean {
    return !this.database;
  }

  /** The games of which closing the tab would lose something. */
  get atRisk(): StoredGame[] {
    return [...this.unstored.values()].map(({ game }) => game);
  }

  /** Says how safe the player's games are, and promises no more than the browser has granted. */
  get promise(): string {
    if (this.refused || this.unstored.size > 0) {
      return say("This browser is not storing your games, so download any that you want to keep.");
    }
    return this.isPersistent
      ? say("This browser has agreed to keep your games until you clear its data.")
      : say(
          "Your games are stored in this browser, but it may delete them, as Safari does after a week without a visit. Download any that matter.",
        );
  }

  /** Lists the games, the last played first. */
  async games(): Promise<StoredGame[]> {
    const stored = (await this.read<StoredGame[]>("games", (store) => store.getAll())) ?? [];
    return [...this.atRisk, ...stored.filter(({ key }) => !this.unstored.has(key))].sort((a, b) => b.played - a.played);
  }

  async text(key: string): Promise<string> {
    const text = this.unstored.get(key)?.text ?? (await this.read<string>("saves", (store) => store.get(key)));
    if (text === undefined) {
      throw notStored();
    }
    return text;
  }

  async records(): Promise<Records> {
    const [scores = [], dailies = []] = await Promise.all(
      ["scores", "dailies"].map((name) => this.read<string[]>(name, (store) => store.getAll())),
    );
    return { scores: scores.join("") + this.unstoredRecords.scores, dailies: [...dailies, ...this.unstoredRecords.dailies] };
  }

  /** Stores a game, with any score or daily board that its change brings. It raises the game's revision if that succeeds. */
  async write(game: StoredGame, text: string, change: Pick<Stored, "score" | "daily">): Promise<void> {
    try {
      await this.writeOne(game, text, change);
      if (!this.unstored.has(game.key)) {
        this.askToPersist();
        // Storage works, so any games that it refused before can be stored now.
        for (const held of [...this.unstored.values()]) {
          await this.writeOne(held.game, held.text, {}).catch(() => {}); // one that was overtaken is kept as a copy
        }
      }
    } finally {
      this.onChange();
    }
  }

  private askToPersist(): void {
    if (!this.hasAskedToPersist) {
      this.hasAskedToPersist = true;
      // The browser may ask the player, so nothing waits for its answer.
      const note = (granted: boolean) => {
        this.isPersistent = granted;
      };
      navigator.storage?.persist().then(note, () => {});
    }
  }

  private async writeOne(game: StoredGame, text: string, { score = "", daily }: Pick<Stored, "score" | "daily">): Promise<void> {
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
      if (!(error instanceof Overtaken)) {
        this.unstored.set(game.key, { game, text });
        this.unstoredRecords = records;
      } else if (this.unstored.delete(game.key)) {
        const copy = { ...game, key: newKey(), revision: 0 };
        await this.writeOne(copy, text, { score, daily });
        throw new Overtaken(copy);
      } else {
        throw error;
      }
    }
  }

  async remove(key: string): Promise<void> {
    this.unstored.delete(key);
    forget(key);
    this.onChange();
    if (this.database) {
      await this.change(async (transaction) => {
        transaction.objectStore("games").delete(key);
        transaction.objectStore("saves").delete(key);
      });
    }
  }

  async projects<Project>(): Promise<Project[]> {
    return (await this.read<Project[]>("projects", (store) => store.getAll())) ?? [];
  }

  /** Stores a workshop's project as its next revision. It fails if the browser refuses, or if another tab has written it since. */
  async writeProject(project: { key: string; revision: number }): Promise<void> {
    await this.connecting;
    if (this.database && this.database.version < latestFormat) {
      await this.connect(latestFormat);
      await (this.database ? undefined : this.connect()); // the games must stay in reach
    }
    await this.change(async (transaction) => {
      const latest: typeof project | undefined = await resultOf(transaction.objectStore("projects").get(project.key));
      if (latest && latest.revision !== project.revision) {
        throw new Overtaken();
      }
      transaction.objectStore("projects").put({ ...project, revision: project.revision + 1 });
    });
    this.askToPersist();
  }

  async removeProject(key: string): Promise<void> {
    if (this.database?.version === latestFormat) {
      await this.change(async (transaction) => void transaction.objectStore("projects").delete(key));
    }
  }

  private async read<T>(store: string, ask: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
    await this.connecting;
    try {
      return this.database && (await resultOf(ask(this.database.transaction(store).objectStore(store))));
    } catch {
      return undefined; // the database has been closed or cleared, which the next write will report
    }
  }

  private async change(make: (transaction: IDBTransaction) => Promise<void>): Promise<void> {
    await this.connecting;
    if (!this.database) {
      throw new Error("this browser stores nothing");
    }
    const transaction = this.database.transaction([...this.database.objectStoreNames], "readwrite");
    await Promise.all([make(transaction), completion(transaction)]);
  }
}
