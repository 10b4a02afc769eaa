import type { App } from "../app";
import { openDialog } from "../dialog";
import { button, type Child, fill, h } from "../dom";
import { messageOf } from "../notices";
import type { Advice, Hint, Scene, Step } from "../protocol";
import { say } from "../say";
import type { Send } from "./send";

function waiting(text: string): Child {
  return h("p", "waiting faint", h("progress", { "aria-label": text }), text);
}

/** A button that does what some advice says. */
function adviceButton({ answers, label, chance, margin = 0 }: Advice, send: Send): HTMLElement {
  const figures = chance !== undefined && [h("strong", "chance", `${Math.round(chance)}%`), h("small", {}, `±${Math.ceil(margin)}`)];
  return button({}, () => send(answers.join("\n")), h("span", {}, label), figures);
}

/** A hint's lines are the best answer, the reason, a heading, each piece of advice that has a chance, and any remarks. */
function hintLines({ text, advice }: Hint, send: Send): Child {
  const [best, ...lines] = text.split("\n");
  const weighed = advice.filter(({ chance }) => chance !== undefined).length;
  const explanation = lines.splice(0, weighed > 0 ? 2 : 0);
  const rows = advice.map((one) => h("li", {}, adviceButton(one, send)));
  return [
    h("p", {}, h("strong", {}, best)),
    explanation.map((line) => h("p", {}, line)),
    h("ol", "advice", rows),
    [say("Choose a row to do what it says."), ...lines.slice(weighed)].map((remark) => h("p", "faint", remark)),
  ];
}

/** Shows a rough hint as soon as there is one, and a better one if the player waits for it. */
export class HintBox {
  /** At a merchant, the best advice stays here after the box is closed, until the party leaves. */
  readonly pinned = h("p", "pinned");
  /** True from asking for a hint until the frame that follows has been drawn. */
  wasOpen = false;
  private readonly body = h("div", { class: "body", "aria-live": "polite" });
  private dialog: HTMLDialogElement | undefined;
  private accepted = false;

  constructor(
    private readonly app: App,
    private readonly table: HTMLElement,
    private readonly send: Send,
    private readonly refit: () => void,
  ) {}

  /** A slip of the finger should not cost a game its place on the scoreboard, so the first hint is confirmed. */
  offer(): void {
    const ask = () => this.send("/hint");
    if (this.accepted) {
      ask();
    } else {
      this.open(
        h("p", {}, say("A hint weighs your answers by playing the game out many times. A game with hints is not ranked.")),
        button("primary", ask, say("Take a hint")),
      );
    }
  }

  /** Plays the games of a first hint. If the player closes the box meanwhile, the game goes on as if none had been asked for. */
  async workOut(first: Step): Promise<Step> {
    this.wasOpen = true;
    const step = await this.app.helpers.finish(first, this.open(waiting(say("Playing the game out from here…"))));
    return step.done ? step : this.app.engine.call("worked", { study: first.study, task: 0, result: [], givesUp: true });
  }

  /** Takes the hint of a frame, if it has one. */
  show(hint: Hint | undefined, scene: Scene): void {
    this.wasOpen = false;
    if (["action", "fight", "choose", "ask"].includes(scene.id)) {
      fill(this.pinned);
    }
    if (!hint) {
      this.dialog?.close();
      return;
    }
    this.accepted = true;
    const present = (latest: Hint, ...more: Child[]) => {
      fill(this.pinned, scene.id === "shop" && say("The hint: {advice}", { advice: latest.advice[0]?.label ?? "" }));
      fill(this.body, hintLines(latest, this.send), more);
      this.refit();
    };
    const closed = this.open();
    present(hint, waiting(say("Making sure…")));
    this.refine(closed).then(
      (better) => closed.aborted || present(better ?? hint),
      (error) => closed.aborted || present(hint, h("p", "bad", messageOf(error))),
    );
  }

  private async refine(closed: AbortSignal): Promise<Hint | undefined> {
    return (await this.app.helpers.finish(await this.app.engine.call("refineHint", {}), closed)).hint;
  }

  /** Returns a signal that fires when the box is closed, or its screen is left. */
  private open(...content: Child[]): AbortSignal {
    fill(this.body, content);
    if (!this.dialog?.open) {
      this.dialog = openDialog(this.table, "hint", say("Hint"), this.body);
    }
    const closed = new AbortController();
    this.dialog.addEventListener("close", () => closed.abort());
    this.dialog.querySelector("button")?.focus();
    return AbortSignal.any([closed.signal, this.app.leaving]);
  }
}
