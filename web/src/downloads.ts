// Ways to take saves out of the page.

import type { App } from "./app";
import { openDialog } from "./dialog";
import { button, download, fill, h, isFramed } from "./dom";
import { fromBase64 } from "./engine";
import { savesToHandIn } from "./hand_in";
import type { StoredGame } from "./library";
import { messageOf, notify } from "./notices";
import type { About } from "./protocol";
import { say } from "./say";

/** Downloads a file that holds some saves. A frame may forbid that, and the page cannot tell, so there it also offers them as text. */
export function offerSaves(app: App, name: string, file: BlobPart, saves: string[]): void {
  download(name, file);
  if (!isFramed) {
    return;
  }
  const text = h("textarea", { readonly: true, rows: 5, "aria-label": say("The save as text") });
  const state = h("p", { role: "status" });
  const copy = () => {
    text.select();
    // A frame is refused the newer clipboard unless its site allows it.
    fill(state, document.execCommand("copy") ? say("Copied.") : say("It is selected. Press Ctrl-C, or Command-C, to copy it."));
  };
  const copyButton = button({ class: "primary", disabled: true }, copy, say("Copy the text"));
  const advice = say(
    'If no file named {file} came, this site blocks downloads. Copy this text instead, and paste it into a file, or into the box where you hand in work. "Paste a save" opens it again.',
    { file: name },
  );
  openDialog(document.body, "transfer", say("Did the file come?"), h("div", "body", h("p", {}, advice), text, copyButton, state));
  app.engine.call("asText", saves).then(
    (packed) => {
      text.value = packed;
      copyButton.disabled = false;
    },
    (error) => fill(state, messageOf(error)),
  );
}

/** Downloads all of a student's games for an assignment, as one file. */
export async function downloadHandIn(app: App, game?: About): Promise<void> {
  try {
    const handIn = await savesToHandIn(app, game);
    const file = await app.engine.call("handIn", handIn);
    offerSaves(app, file.name, fromBase64(file.data), handIn.saves);
  } catch (error) {
    notify("error", messageOf(error));
  }
}

/** Downloads the game in play, or the one that has just ended. A student gets the whole hand-in, so that no download is the wrong one. */
export function downloadSave(app: App): void {
  if (app.assignment || app.sitting?.game.about.student) {
    void downloadHandIn(app, app.sitting?.game.about);
  } else if (app.sitting) {
    offerSaves(app, app.sitting.game.name, app.sitting.text, [app.sitting.text]);
  }
}

export async function downloadGame(app: App, { key, name, about }: StoredGame): Promise<void> {
  if (about.student) {
    return downloadHandIn(app, about);
  }
  const text = await app.library.text(key);
  offerSaves(app, name, text, [text]);
}
