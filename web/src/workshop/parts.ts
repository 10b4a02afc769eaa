// Small parts that the workshop's panes share.
import type { App } from "../app";
import { button, type Child, download, fill, h } from "../dom";
import { Engine, fromBase64, Stopped } from "../engine";
import { messageOf } from "../notices";
import type { ProjectFile } from "../protocol";

export function pane(name: string, title: string, lead: string, ...content: Child[]): HTMLElement {
  return h("section", { class: `pane ${name}`, "aria-label": title, tabindex: -1 }, h("h2", {}, title), h("p", "lead", lead), content);
}

export function field(label: string, control: HTMLElement, note?: Child): HTMLElement {
  return h("label", {}, label, control, note && h("small", {}, note));
}

export function select(name: string, options: [value: string, label: string][], chosen = ""): HTMLSelectElement {
  return h(
    "select",
    { name },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

export function onChange<E extends HTMLElement>(control: E, act: (control: E) => void): E {
  control.addEventListener("change", () => act(control));
  return control;
}

export function table(label: string, [heading = [], ...rows]: Child[][]): HTMLElement {
  const row = (tag: "th" | "td", cells: Child[]) => h("tr", {}, ...cells.map((cell) => h(tag, {}, cell)));
  const body = h("tbody", {}, ...rows.map((cells) => row("td", cells)));
  return h("table", { "aria-label": label }, h("thead", {}, row("th", heading)), body);
}

export function list(style: string, items: Child[]): HTMLElement {
  return h("ul", style, ...items.map((item) => h("li", {}, item)));
}

export function save({ path, text, data }: ProjectFile): void {
  download(path, data ? fromBase64(data) : text);
}

/** Long work, with its progress, a way to stop it, and its result. It has engines of its own, so the editor never waits for it. */
export class Job {
  readonly result = h("div", "result");
  private readonly bar = h("progress", { "aria-label": "Progress" });
  private readonly doing = h("span", { role: "status" });
  private readonly stopButton = button("", () => this.stop(), "Stop");
  readonly element = h(
    "div",
    { class: "job", "aria-busy": "false" },
    h("div", "working", this.bar, this.doing, this.stopButton),
    this.result,
  );
  private engines: Engine[] = [];
  private runs = 0;

  constructor(private readonly app: App) {}

  /** Returns another engine, which lasts until the work ends. */
  engine(): Engine {
    const engine = new Engine(this.app.engine.module);
    this.engines.push(engine);
    return engine;
  }

  progress(share: number): void {
    this.bar.value = share;
  }

  stop(): void {
    for (const engine of this.engines.splice(0)) {
      engine.retire();
    }
  }

  /** Stops the work and takes its result away, since what it was about has changed. */
  clear(): void {
    this.stop();
    this.runs++;
    this.element.ariaBusy = "false";
    fill(this.result);
  }

  /** Stops any work that is going on, and starts this. */
  async run(doing: string, work: () => Promise<Child>): Promise<void> {
    this.stop();
    const run = ++this.runs;
    const began = document.activeElement;
    this.bar.removeAttribute("value");
    this.element.ariaBusy = "true";
    fill(this.doing, doing);
    fill(this.result);
    const shown = await work().catch((error) =>
      error instanceof Stopped
        ? [h("p", "faint", "Stopped."), ...this.result.childNodes]
        : h("p", { class: "report bad", role: "alert" }, messageOf(error)),
    );
    if (run === this.runs) {
      if (document.activeElement === this.stopButton && began instanceof HTMLElement) {
        began.focus();
      }
      this.stop();
      fill(this.result, shown);
      this.element.ariaBusy = "false";
    }
  }
}
