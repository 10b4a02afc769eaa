// Files that are dropped or picked, with whatever folders they are in.
import { button, type Child, h } from "../dom";

export interface Given {
  path: string;
  file: File;
}

/** More than any command takes, so that it can refuse them in its own words. */
const mostFiles = 20_001;

/** The newer way to read a dropped folder. It is the only one that works in a page opened from the disk, in browsers that have it. */
interface Handle {
  name: string;
  getFile?(): Promise<File>;
  values(): AsyncIterable<Handle>;
}

/** Gives the older way the shape of the newer. */
function handleOf(entry: FileSystemEntry): Handle {
  const getFile = () => new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  async function* values() {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let entries = await more(); entries.length > 0; entries = await more()) {
      yield* entries.map(handleOf);
    }
  }
  return { name: entry.name, getFile: entry.isFile ? getFile : undefined, values };
}

/** It must be called while the drop is being handled. */
export async function filesOf(items: (DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> })[]): Promise<Given[]> {
  const given: Given[] = [];
  const walk = async (handle: Handle, path: string): Promise<void> => {
    if (handle.getFile) {
      given.push({ path, file: await handle.getFile() });
      return;
    }
    for await (const inner of handle.values()) {
      if (!inner.name.startsWith(".") && given.length < mostFiles) {
        await walk(inner, `${path}/${inner.name}`);
      }
    }
  };
  const dropped = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    const folder =
      entry?.isDirectory &&
      (item.getAsFileSystemHandle?.() ?? Promise.reject()).catch(() => null).then((handle) => handle ?? handleOf(entry));
    return { file: item.getAsFile(), folder };
  });
  for (const { file, folder } of dropped) {
    if (folder) {
      await walk(await folder, (await folder).name).catch(() => {
        throw new Error(`${file?.name}: this browser cannot read a dropped folder here; zip it, or choose it with Open a folder`);
      });
    } else if (file) {
      given.push({ path: file.name, file });
    }
  }
  return given;
}

/** A button that asks for files. The attributes are those of its input, such as multiple or webkitdirectory. */
export function pickButton(style: string, attributes: Record<string, string | boolean>, take: (files: Given[]) => void, ...label: Child[]) {
  const input = h("input", { type: "file", hidden: true, ...attributes });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    input.value = "";
    if (files.length > 0) {
      take(files);
    }
  });
  return h(
    "span",
    "picker",
    button(style, () => input.click(), label),
    input,
  );
}

/** Reads files into the form that an engine takes. Of a huge one it reads only enough for the engine to refuse it. */
export async function bytesOf(given: Given[], mostBytes = 64 * 2 ** 20 + 1): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const { path, file } of given) {
    files.set(path, new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
  }
  return files;
}
