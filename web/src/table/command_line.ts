import { fill, form, h, update } from "../dom";
import type { Engine } from "../engine";
import type { Scene } from "../protocol";
import { say } from "../say";
import type { Send } from "./send";

function commonStart([first = "", ...rest]: string[]): string {
  let start = first;
  while (!rest.every((word) => word.startsWith(start))) {
    start = start.slice(0, -1);
  }
  return start;
}

/** A line for typed commands, with history and Tab. It is also where a question in words is answered. */
export class CommandLine {
  readonly field = h("input", {
    name: "line",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  private readonly submit = h("button", { type: "submit" });
  private readonly suggestions = h("p", { class: "suggestions", role: "status" });
  readonly element = form("command", () => this.enter(), this.field, this.submit, this.suggestions);
  private readonly history: string[] = [];
  /** The place in the history that is being shown. Its length stands for a new line. */
  private place = 0;
  wantsWords = false;
  /** True if an empty line means something. */
  private takesNothing = false;
  /** True if the field has the focus only because a question in words put it there. */
  private borrowedFocus = false;

  constructor(
    private readonly engine: Engine,
    private readonly send: Send,
  ) {
    this.field.addEventListener("keydown", (event) => this.press(event));
    this.field.addEventListener("input", () => fill(this.suggestions));
  }

  ask(scene: Scene): void {
    this.takesNothing = scene.takesNothing;
    const wantsWords = scene.freeText;
    const isElsewhere = document.activeElement !== this.field;
    this.borrowedFocus = wantsWords ? this.borrowedFocus || isElsewhere : this.borrowedFocus && this.wantsWords;
    this.wantsWords = wantsWords;
    this.field.placeholder = wantsWords ? (scene.id === "name" ? say("Names") : say("Your answer")) : say("Press / for a command");
    this.field.setAttribute("aria-label", wantsWords ? say("Your answer") : say("Command"));
    this.field.setAttribute("aria-describedby", "question");
    update(this.submit, wantsWords ? say("Answer") : say("Send"));
    this.submit.className = wantsWords ? "primary" : "";
    this.element.classList.toggle("answering", wantsWords);
  }

  focus(): void {
    this.field.focus();
  }

  /** Whether an element is the button, or the field left with a focus that the player never gave it. On a phone that would keep the keyboard up. */
  isIdle(element: Element): boolean {
    return element === this.submit || (element === this.field && this.borrowedFocus);
  }

  /** Sends what is in the field. */
  enter(): void {
    const line = this.field.value;
    if (this.field.closest("[aria-busy=true]") || !(line.trim() || this.takesNothing)) {
      return;
    }
    if (line.trim() && line !== this.history.at(-1)) {
      this.history.push(line);
    }
    this.recall(this.history.length);
    this.send(line);
  }

  private recall(place: number): void {
    this.place = Math.max(0, Math.min(place, this.history.length));
    this.field.value = this.history[this.place] ?? "";
    fill(this.suggestions);
  }

  private press(event: KeyboardEvent): void {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      this.recall(this.place + (event.key === "ArrowUp" ? -1 : 1));
    } else if (event.key === "Escape") {
      this.recall(this.history.length);
      document.getElementById("question")?.focus();
    } else if (event.key === "Tab" && !event.shiftKey && this.field.value && !this.wantsWords && !this.suggestions.firstChild) {
      void this.complete(); // Tab moves on as usual from an empty line, and once the suggestions are shown
    } else {
      return;
    }
    event.preventDefault();
  }

  private async complete(): Promise<void> {
    const line = this.field.value;
    const { head, words = [] } = await this.engine.call("complete", line).catch(() => ({ head: line, words: [] }));
    if (this.field.value !== line) {
      return;
    }
    if (words.length > 0) {
      this.field.value = head + commonStart(words) + (words.length === 1 ? " " : "");
    }
    fill(this.suggestions, words.length !== 1 && (words.join("  ") || say("Nothing more to complete.")));
  }
}
