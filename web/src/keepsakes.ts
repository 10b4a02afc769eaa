// What the page keeps beside a game's save: its story, its review, its look and its catalogues. None of it is needed to play on, so any failure is ignored.
// They have a database of their own, since a new store in the games' would lock older pages on the same site out of it.
import type { Look, News, Review } from "./protocol";

/** Each "at" is the length of the save that it goes with, and each "language" is the code of the one that it is in. */
export interface Keepsakes {
  /** The last of the entries is the latest news. */
  story: { at: number; language: string; entries: News[][] };
  review: { at: number; language: string; review: Review };
  look: Look;
  locales: string;
}

const longestWaitMs = 1000;

let opened: Promise<IDBDatabase> | undefined;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("dungeon-escape keepsakes", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("keepsakes");
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/** Opens the database ahead of need, so that the first story is stored as quickly as the rest. */
export function openKeepsakes(): void {
  void kept("", "story");
}

function use<T>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  opened ??= open();
  const result = opened.then((database) => resultOf(ask(database.transaction("keepsakes", mode).objectStore("keepsakes"))));
  return Promise.race([result.catch(() => undefined), new Promise<undefined>((resolve) => setTimeout(resolve, longestWaitMs))]);
}

export async function keep<Kind extends keyof Keepsakes>(game: string, kind: Kind, value: Keepsakes[Kind]): Promise<void> {
  await use("readwrite", (store) => store.put(value, [game, kind]));
}

export function kept<Kind extends keyof Keepsakes>(game: string, kind: Kind): Promise<Keepsakes[Kind] | undefined> {
  return use("readonly", (store) => store.get([game, kind]));
}

export function forget(game: string): void {
  void use("readwrite", (store) => store.delete(IDBKeyRange.bound([game], [game, []])));
}
