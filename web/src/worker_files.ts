// Go reads files through a global object shaped like Node's fs. Giving it one lets the engine read a dropped file or a
// workshop's project with the very code that reads it in a terminal, so the limits and the messages are the same.

type Done<T> = (error: Error | null, result?: T) => void;

declare const fs: { constants: object };
declare const process: object;

const regularFile = 0o100444;
const directory = 0o040555;
const zeroFields = ["dev", "nlink", "uid", "gid", "rdev", "blksize", "blocks", "atimeMs", "mtimeMs", "ctimeMs"];

/** A file's bytes, or the names in a folder. */
type Entry = { path: string; data: Uint8Array; names?: string[]; position: number };

/** Returns the read-only files that the engine sees, by their paths. A folder exists for as long as it has a file. */
export function offerFiles(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const opened = new Map<number, Entry>();
  const inodes = new Map<string, number>();
  let lastDescriptor = 2;

  function find(name: string): Entry | undefined {
    const path = name
      .split("/")
      .filter((part) => part !== "" && part !== ".")
      .join("/");
    const data = files.get(path);
    if (data) {
      return { path, data, position: 0 };
    }
    const inside = [...files.keys()].filter((other) => other.startsWith(`${path}/`));
    const names = [...new Set(inside.map((other) => other.slice(path.length + 1).replace(/\/.*/s, "")))];
    return names.length > 0 ? { path, data: new Uint8Array(), names, position: 0 } : undefined;
  }

  function using<T>(entry: Entry | undefined, done: Done<T>, use: (entry: Entry) => T): void {
    if (entry) {
      done(null, use(entry));
    } else {
      done(Object.assign(new Error("no such file"), { code: "ENOENT" }));
    }
  }

  function status({ path, data, names }: Entry): object {
    inodes.set(path, inodes.get(path) ?? inodes.size + 1);
    return {
      ...Object.fromEntries(zeroFields.map((field) => [field, 0])),
      ino: inodes.get(path),
      mode: names ? directory : regularFile,
      size: data.length,
      isDirectory: () => Boolean(names),
    };
  }

  const stat = (name: string, done: Done<object>) => using(find(name), done, status);
  Object.assign(process, { cwd: () => "/" });
  Object.assign(fs.constants, { O_DIRECTORY: 0 });
  Object.assign(fs, {
    stat,
    lstat: stat,
    fstat: (descriptor: number, done: Done<object>) => using(opened.get(descriptor), done, status),
    readdir: (name: string, done: Done<string[]>) => using(find(name), done, ({ names = [] }) => names),
    open: (name: string, _flags: number, _mode: number, done: Done<number>) =>
      using(find(name), done, (entry) => {
        opened.set(++lastDescriptor, entry);
        return lastDescriptor;
      }),
    read: (descriptor: number, into: Uint8Array, offset: number, length: number, position: number | null, done: Done<number>) =>
      using(opened.get(descriptor), done, (entry) => {
        const from = position ?? entry.position;
        const part = entry.data.subarray(from, from + length);
        into.set(part, offset);
        entry.position += position === null ? part.length : 0;
        return part.length;
      }),
    close: (descriptor: number, done: Done<boolean>) => done(null, opened.delete(descriptor)),
  });
  return files;
}
