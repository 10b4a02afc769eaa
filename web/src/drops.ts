// Files that the player drops on the page, or picks.
import type { App } from "./app";
import { button, h } from "./dom";
import { icon } from "./icons";
import { resume } from "./play";
import type { About } from "./protocol";
import { Sitting } from "./sitting";

/** One byte more than the largest file that the engine takes, so that it can refuse a larger one in its own words. */
const mostBytes = 64 * 2 ** 20 + 1;

export function acceptDrops(app: App): void {
  const mark = (event: DragEvent, over: boolean) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      document.body.classList.toggle("dropping", over);
    }
  };
  addEventListener("dragover", (event) => mark(event, true));
  addEventListener("dragleave", (event) => mark(event, false));
  addEventListener("drop", (event) => {
    mark(event, false);
    const files = [...(event.dataTransfer?.files ?? [])];
    void app.run(() => openFiles(app, files));
  });
}

export function openButton(app: App, label: string): HTMLElement {
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    void app.run(() => openFiles(app, files));
  });
  return h(
    "span",
    "picker",
    button("plain", () => picker.click(), icon("open"), label),
    picker,
  );
}

async function openFiles(app: App, files: File[]): Promise<void> {
  let goOn = async () => {};
  for (const file of files) {
    app.engine.addFile(file.name, await bytesOf(file));
    const { save, assignment, mod } = await app.engine.call("open", file.name);
    if (save) {
      const key = await keep(app, file.name, save.text, save.about);
      goOn = () => resume(app, key);
    } else if (assignment) {
      app.engine.repeatAfterStop("open", file.name);
      app.assignment = assignment;
      goOn = () => app.home();
    } else {
      const list = mod ? "mods" : "rules";
      app.choice[list] = [...new Set(app.choice[list]).add(file.name)];
      goOn = () => app.screens.setup(app);
    }
  }
  await goOn();
}

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
  } catch {
    throw new Error(`${file.name}: cannot be read; if it is a mod's folder, zip it first`);
  }
}

/** Stores a save, and returns its key. It replaces a stored game only if it is that game played further, so nothing is lost. */
async function keep(app: App, name: string, text: string, about: About): Promise<string> {
  const change = { name, text, about, whole: true };
  for (const { key } of (await app.games()).filter((game) => game.about.seed === about.seed)) {
    if (text.startsWith(await app.library.text(key))) {
      const earlier = key === app.sitting?.game.key ? app.sitting : await Sitting.open(app.library, key);
      await earlier.store(change).finally(() => earlier === app.sitting || earlier.close());
      return key;
    }
  }
  const sitting = await Sitting.create(app.library, app.page, change);
  sitting.close();
  return sitting.game.key;
}
