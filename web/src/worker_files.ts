// Go reads files through a global object shaped like Node's fs. Giving it one lets the engine read a dropped file
// with the very code that reads it in a terminal, so the limits and the messages are the same.

type Done<T> = (error: Error | null, result?: T) => void;

declare const fs: object;

const regularFile = 0o100444;
const zeroFields = ["dev", "ino", "nlink", "uid", "gid", "rdev", "blksize", "blocks", "atimeMs", "mtimeMs", "ctimeMs"];

/** Returns the one read-only folder that the engine sees. It maps each file's name to its bytes. */
export function offerFiles(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const unread = new Map<number, Uint8Array>();
  let lastDescriptor = 2;

  function using<T>(data: Uint8Array | undefined, done: Done<T>, use: (data: Uint8Array) => T): void {
    if (data) {
      done(null, use(data));
    } else {
      done(Object.assign(new Error("no such file"), { code: "ENOENT" }));
    }
  }
  const status = (data: Uint8Array) => ({
    ...Object.fromEntries(zeroFields.map((field) => [field, 0])),
    mode: regularFile,
    size: data.length,
    isDirectory: () => false,
  });

  Object.assign(fs, {
    stat: (name: string, done: Done<object>) => using(files.get(name), done, status),
    fstat: (descriptor: number, done: Done<object>) => using(unread.get(descriptor), done, status),
    open: (name: string, _flags: number, _mode: number, done: Done<number>) =>
      using(files.get(name), done, (data) => {
        unread.set(++lastDescriptor, data);
        return lastDescriptor;
      }),
    read: (descriptor: number, into: Uint8Array, offset: number, length: number, _position: null, done: Done<number>) =>
      using(unread.get(descriptor), done, (data) => {
        const part = data.subarray(0, length);
        into.set(part, offset);
        unread.set(descriptor, data.subarray(part.length));
        return part.length;
      }),
    close: (descriptor: number, done: Done<boolean>) => done(null, unread.delete(descriptor)),
  });
  return files;
}
