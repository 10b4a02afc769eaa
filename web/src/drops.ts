// Files that the player drops on the page, or picks.

import type { App } from "./app";
import { openDialog } from "./dialog";
import { button, h } from "./dom";
import { icon } from "./icons";
import { notify } from "./notices";
import { resume } from "./play";
import type { Stored } from "./protocol";
import { say } from "./say";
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

/** A button that takes a save which was copied as text. */
export function pasteButton(app: App): HTMLElement {
  const ask = () => {
    const text = h("textarea", { name: "pasted", rows: 5, "aria-label": say("The save as text") });
    const open = app.does(async () => {
      dialog.close();
      await openFiles(app, [new File([text.value], "pasted.save")]);
    });
    const advice = h("p", {}, say("Paste all of the text that was copied, from BEGIN to END."));
    const dialog = openDialog(
      document.body,
      "transfer",
      say("Paste a save"),
      h("div", "body", advice, text, button("primary", open, say("Open it"))),
    );
    text.focus();
  };
  return button("plain", ask, icon("open"), say("Paste a save"));
}

async function openFiles(app: App, files: File[]): Promise<void> {
  let goOn = async () => {};
  for (const file of files) {
    app.engine.addFile(file.name, await bytesOf(file));
    const { saves, assignment, mod } = await app.engine.call("open", file.name);
    if (saves) {
      refuseAnothers(app, file.name, saves);
      // Each is resumed, which also finds the turn that it has reached, and enters a finished game's score.
      for (const save of saves) {
        await resume(app, await keep(app, save));
      }
      goOn = app.assignment && saves.length > 1 ? () => app.home() : async () => {};
    } else if (assignment) {
      app.engine.repeatAfterStop("open", file.name);
      app.assignment = assignment;
      app.student = undefined;
      goOn = () => app.home();
    } else {
      const list = mod ? "mods" : "rules";
      app.choice[list] = [...new Set(app.choice[list]).add(file.name)];
      goOn = () => app.screens.setup(app);
    }
  }
  await goOn();
}

function refuseAnothers(app: App, name: string, saves: Stored[]): void {
  const other = saves.find(({ about }) => app.student && app.isAssigned(about) && about.student !== app.student);
  if (other) {
    throw new Error(
      say("{file}: was played as {other}, and you are playing as {student}. If it is yours, change the id first.", {
        file: name,
        other: other.about.student ?? "",
        student: app.student ?? "",
      }),
    );
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
  } catch {
    throw new Error(say("{file}: cannot be read; if it is a mod's folder, zip it first", { file: file.name }));
  }
}

/** Stores a save, and returns its key. If the browser has a copy of that game, only the one that goes further is kept. */
async function keep(app: App, opened: Stored): Promise<string> {
  app.sit(undefined);
  for (const { key, name, about } of await app.library.games()) {
    const stored = about.seed === opened.about.seed && { name, text: await app.library.text(key) };
    if (!stored) {
      continue;
    }
    const addsNothing = await app.engine.call("holds", [stored, opened]);
    const losesNothing = await app.engine.call("holds", [opened, stored]);
    if (addsNothing && !losesNothing) {
      notify("news", say("{file} stops earlier than this browser's copy of that game, so this is the browser's.", { file: opened.name }));
    } else if (losesNothing && !addsNothing) {
      const earlier = await Sitting.open(app.library, key);
      await earlier.store(opened).finally(earlier.close);
    }
    if (addsNothing || losesNothing) {
      return key;
    }
  }
  const sitting = await Sitting.create(app.library, app.origin, opened);
  sitting.close();
  return sitting.game.key;
}
