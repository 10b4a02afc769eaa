// The screen of an open project. It lays out the panes, and keeps them while a game is played.
import type { App } from "../app";
import { button, type Child, fill, h, update } from "../dom";
import { icon } from "../icons";
import { dismiss, notify } from "../notices";
import { begin, start } from "../play";
import type { Supplies } from "../protocol";
import { themeButton } from "../theme";
import { checkPane } from "./check";
import { assignmentPane, differences, rulesPane } from "./class";
import { type Controls, Desk } from "./desk";
import { fairnessPane } from "./fairness";
import { faultList } from "./faults";
import { FilePane } from "./file_pane";
import { askName, backUp } from "./files";
import { monsterPane, riddlePane } from "./forms";
import { type Given, pickButton } from "./given";
import { lookPane } from "./look";
import type { Project } from "./project";
import { reference } from "./reference";
import { misfortunePane, relicPane } from "./scripts";
import { sharePane } from "./share";
import { takeDrops } from "./tab";
import { showTried, tryList } from "./tries";

type Panes = Record<string, (desk: Desk, closed: AbortSignal) => HTMLElement>;

const forMods: [make: Panes, finish: Panes] = [
  { Monster: monsterPane, Riddle: riddlePane, Misfortune: misfortunePane, Relic: relicPane, "Colours and pictures": lookPane },
  { "Check and test": checkPane, "Is it fair?": fairnessPane, Share: sharePane },
];
const forClasses: [make: Panes, finish: Panes] = [{ Rules: rulesPane }, { "Is it fair?": fairnessPane, Assignment: assignmentPane }];

/** Ways out of the bench, which the workshop's first screen supplies. */
export interface Exits {
  back(): Promise<void>;
  take(files: Given[]): Promise<void>;
}

export class Bench implements Controls {
  private readonly desk: Desk;
  private readonly closed = new AbortController();
  private readonly panes: [make: Panes, finish: Panes];
  private readonly made = new Map<string, HTMLElement>();
  private readonly filePane: FilePane;
  private readonly title = h("h1");
  private readonly state = h("span", "state");
  private readonly undo = button("plain", () => this.project.undo(), "Undo");
  private readonly redo = button("plain", () => this.project.redo(), "Redo");
  private readonly menu = h("nav", { "aria-label": "The project" });
  private readonly middle = h("div", "middle-pane");
  private readonly faults = h("section", { class: "problems", "aria-label": "Problems", "aria-live": "polite", tabindex: 0 });
  private readonly root = h("div", "bench");
  /** The name of the pane that is shown, or "" for the editor. */
  private current = "";
  private trying: string | undefined;

  constructor(
    private readonly app: App,
    readonly project: Project,
    supplies: Supplies,
    private readonly exits: Exits,
  ) {
    this.desk = new Desk(app, project, supplies, this);
    this.panes = project.record.terms ? forClasses : forMods;
    this.filePane = new FilePane(this.desk);
    const back = button("plain", app.does(exits.back), icon("west"), "Workshop");
    const play = button(
      "primary",
      app.does(() => this.play()),
      "Play",
    );
    const header = h("header", {}, back, this.title, this.state, this.undo, this.redo, play, themeButton());
    fill(this.root, header, this.menu, h("main", {}, this.middle, this.faults), this.side());
    for (const button of [this.undo, this.redo]) {
      button.dataset.repeats = "";
    }
    project.addEventListener("change", () => {
      dismiss("error"); // which was about the files as they were
      this.draw();
    });
    project.addEventListener("stored", () => this.warnOfStorage());
    this.desk.addEventListener("stale", () => this.faults.setAttribute("aria-busy", "true"));
    this.desk.addEventListener("faults", () => this.drawFaults());
  }

  /** Shows the bench, on a pane or a file if one is named. After a try, it says how that went. */
  async show(first?: string): Promise<void> {
    const left = this.app.show(this.root, `workshop=${this.project.record.key}`);
    takeDrops(
      () => true,
      (files) => void this.app.run(async () => this.exits.take(await files)),
      left,
    );
    if (first) {
      this.project.has(first) ? this.openFile(first) : this.openPane(first);
    }
    const subject = this.trying;
    this.trying = undefined;
    if (subject) {
      const news = await this.app.engine.call("tried", {});
      const failure = news.find(({ kind }) => kind === "failure");
      if (failure || news.some(({ kind }) => kind === "result")) {
        this.desk.ran(failure ? this.desk.faultsIn(failure.text) : [], subject);
      }
      showTried(
        news,
        this.app.does(() => this.tryOut(subject)),
      );
    }
  }

  async close(): Promise<void> {
    this.closed.abort();
    this.desk.close();
    await this.project.close();
  }

  openFile(path: string, line?: number): void {
    this.current = "";
    fill(this.middle, this.filePane.element);
    this.filePane.open(path, line);
    this.draw();
  }

  async tryOut(subject: string): Promise<void> {
    const frame = await this.desk.watch(() => this.project.lend(this.app.engine).call("try", { ...this.project.place, subject }), subject);
    this.trying = subject;
    await begin(this.app, frame);
  }

  private play(): Promise<void> {
    const { folder, rules, preset } = this.project.place;
    this.project.lend(this.app.engine);
    return start(this.app, {
      choice: { mods: folder ? [folder] : [], rules: rules ? [rules] : [], preset, draft: 1 + (Date.now() % 1e9) },
    });
  }

  private openPane(name: string): void {
    const pane = this.made.get(name) ?? { ...this.panes[0], ...this.panes[1] }[name]?.(this.desk, this.closed.signal);
    if (pane) {
      this.made.set(name, pane);
      this.current = name;
      fill(this.middle, pane);
      this.draw();
      (pane.querySelector<HTMLElement>("input[required]") ?? pane).focus();
    }
  }

  private side(): HTMLElement {
    const { desk } = this;
    const tabs: [string, () => HTMLElement][] = [
      this.project.record.terms ? ["What differs", () => differences(desk)] : ["Try it", () => tryList(desk)],
      ["The game's files", () => reference(desk)],
    ];
    const bodies: HTMLElement[] = [];
    const body = h("div", "side-body");
    const choose = (chosen: number) => {
      bodies[chosen] ??= tabs[chosen]?.[1]() ?? body;
      fill(body, bodies[chosen]);
      this.root.classList.toggle("reading", chosen > 0);
      for (const [i, tab] of buttons.entries()) {
        tab.ariaPressed = String(i === chosen);
      }
    };
    const buttons = tabs.map(([label], i) => button("", () => choose(i), label));
    choose(0);
    return h("aside", { "aria-label": "Beside the editor" }, h("div", "side-tabs", buttons), body);
  }

  private draw(): void {
    const { project, desk } = this;
    if (!this.current && !project.has(this.filePane.path)) {
      this.openPane(Object.keys(this.panes[0])[0] ?? "");
    }
    const item = (name: string, isCurrent: boolean, act: () => void, mark?: Child) =>
      button({ "aria-current": isCurrent && "true" }, act, h("span", {}, name), mark);
    const group = (panes: Panes) => Object.keys(panes).map((name) => item(name, name === this.current, () => this.openPane(name)));
    const paths = project.files
      .map(({ path }) => path)
      .sort((a, b) => Number(a.includes("/")) - Number(b.includes("/")) || a.localeCompare(b));
    const isFaulty = (path: string) => desk.faults.some((fault) => !fault.warning && desk.pathOf(fault) === path);
    const files = paths.map((path) =>
      item(
        path,
        !this.current && path === this.filePane.path,
        () => this.openFile(path),
        isFaulty(path) && h("b", { class: "bad", title: "It has an error" }, "!"),
      ),
    );
    const add = !project.record.terms && [
      button("plain", () => askName(project, undefined, (path) => this.openFile(path)), "New"),
      pickButton("plain", { name: "files", multiple: true }, (given) => void this.app.run(() => this.exits.take(given)), "Upload"),
    ];
    const [make, finish] = this.panes.map(group);
    update(
      this.menu,
      h("h2", {}, "Make"),
      make,
      h("div", "files-heading", h("h2", {}, "Files"), add),
      h("div", "file-list", files),
      h("h2", {}, "Finish"),
      finish,
    );
    update(this.title, project.record.name);
    this.undo.disabled = !project.canUndo;
    this.redo.disabled = !project.canRedo;
    this.faults.ariaBusy = String(desk.isReading);
    this.drawState();
  }

  private drawFaults(): void {
    const { faults } = this.desk;
    const caveat =
      this.project.files.some(({ path }) => /\.lua$/i.test(path)) &&
      h("span", "faint", " A script can still fail when it runs, so try it.");
    const allClear = h("p", {}, h("span", "good", "No problems found in reading the files."), caveat);
    fill(this.faults, faults.length > 0 ? faultList(this.desk, faults) : allClear);
    this.draw();
  }

  private drawState(): void {
    const { state } = this.project;
    this.state.className = state === "refused" ? "state bad" : "state";
    update(this.state, state === "refused" ? "Not stored" : state === "storing" ? "Storing…" : "Stored in this browser");
  }

  private warnOfStorage(): void {
    const { app, project } = this;
    this.drawState();
    if (project.state === "refused") {
      const text = `This browser is not storing ${project.record.name}. Download it before you close this tab.`;
      notify("project", text, { label: "Download it", act: app.does(() => backUp(app, project.record)) });
    } else if (project.state === "copied") {
      notify("news", `${project.record.name} has been changed in another tab, so your changes here are now a project of their own.`);
    } else if (project.state === "stored") {
      dismiss("project");
    }
  }
}
