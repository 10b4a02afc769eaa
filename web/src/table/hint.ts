import type { App } from "../app";
import { openDialog } from "../dialog";
import { button, type Child, fill, h } from "../dom";
import { messageOf } from "../notices";
import type { Hint, Step } from "../protocol";
import type { Send } from "./send";

function waiting(text: string): Child {
  return h("p", "waiting faint", h("progress", { "aria-label": text }), text);
}

/** A hint's lines are the best answer, the reason, a heading, each piece of advice that has a chance, and any remarks. */
function hintLines({ text, advice }: Hint): Child {
  const [best, ...lines] = text.split("\n");
  const rows = (advice ?? []).flatMap(({ label, chance, margin = 0 }) =>
    chance === undefined
      ? []
      : h("li", {}, h("span", {}, label), h("strong", "chance", `${Math.round(chance)}%`), h("small", {}, `±${Math.ceil(margin)}`)),
  );
  const explanation = lines.splice(0, rows.length > 0 ? 2 : 0);
  return [
    h("p", {}, h("strong", {}, best)),
    explanation.map((line) => h("p", {}, line)),
    rows.length > 0 && h("ol", "advice", rows),
    lines.slice(rows.length).map((remark) => h("p", "faint", remark)),
  ];
}

/** Shows a rough hint as soon as there is one, and a better one if the player waits for it. */
export class HintBox {
  private readonly body = h("div", { class: "body", "aria-live": "polite" });
  private dialog: HTMLDialogElement | undefined;
  private accepted = false;

  constructor(
    private readonly app: App,
    private readonly table: HTMLElement,
  ) {}

  /** A slip of the finger should not cost a game its place on the scoreboard, so the first hint is confirmed. */
  offer(send: Send): void {
    const ask = () => send("/hint");
    if (this.accepted) {
      ask();
    } else {
      this.open(
        h("p", {}, "A hint weighs your answers by playing the game out many times. A game with hints is not ranked."),
        button("primary", ask, "Take a hint"),
      );
    }
  }

  workOut(step: Step): Promise<Step> {
    this.open(waiting("Playing the game out from here…"));
    return this.app.helpers.finish(step);
  }

  /** Takes the hint of a frame, if it has one. */
  show(hint: Hint | undefined): void {
    if (!hint) {
      this.dialog?.close();
      return;
    }
    this.accepted = true;
    const closed = new AbortController();
    this.open(hintLines(hint), waiting("Making sure…")).addEventListener("close", () => closed.abort());
    this.refine(closed.signal).catch((error) => fill(this.body, hintLines(hint), h("p", "bad", messageOf(error))));
  }

  private async refine(closed: AbortSignal): Promise<void> {
    const { hint } = await this.app.helpers.finish(await this.app.engine.call("refineHint", {}), closed);
    if (hint && !closed.aborted) {
      fill(this.body, hintLines(hint));
    }
  }

  private open(...content: Child[]): HTMLDialogElement {
    fill(this.body, content);
    if (!this.dialog?.open) {
      this.dialog = openDialog(this.table, "hint", "Hint", this.body);
    }
    this.dialog.querySelector("button")?.focus();
    return this.dialog;
  }
}
