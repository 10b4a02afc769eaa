// The table is the screen of a game in play. It lays out the parts, and gives each its share of every frame.
import type { App } from "../app";
import { button, fill, h, update } from "../dom";
import { type IconName, icon } from "../icons";
import { answer, downloadSave } from "../play";
import type { GameEvent, Prompt, Scene } from "../protocol";
import { definitions } from "../screens/sheet";
import { themeButton } from "../theme";
import { CommandLine } from "./command_line";
import { doorList } from "./doors";
import { FoeCard } from "./foe";
import { showHelp } from "./help";
import { HintBox } from "./hint";
import { listenForKeys } from "./keys";
import { Log } from "./log";
import { MapView } from "./map";
import { optionButtons } from "./options";
import { PartyList } from "./party";
import { shopShelves } from "./shop";

/** Answers the prompt with a line. */
export type Send = (line: string) => void;

export class Table {
  private readonly send: Send = (line) => void this.app.run(() => answer(this.app, this, line));
  private readonly title = h("h1");
  private readonly turn = h("span", "turn");
  private readonly counts = h("div", "counts-place");
  private readonly pack = h("section", { class: "panel pack", "aria-label": "Status", tabindex: 0 });
  private readonly doors = h("section", { class: "panel doors", "aria-label": "Doors" });
  private readonly stage = h("div", "stage");
  private readonly shop = h("section", { class: "panel shop", "aria-label": "The merchant's goods", tabindex: 0 });
  private readonly question = h("h2", { id: "question", tabindex: -1, "aria-live": "polite" });
  private readonly choices = h("div", { class: "choices", role: "group", "aria-labelledby": "question" });
  private readonly party = new PartyList();
  private readonly map = new MapView(this.send);
  private readonly foe = new FoeCard();
  private readonly log = new Log();
  private readonly commandLine: CommandLine;
  private readonly root: HTMLElement;
  readonly hint: HintBox;

  constructor(private readonly app: App) {
    this.commandLine = new CommandLine(app.engine, this.send);
    const tool = (name: IconName, label: string, act: () => void) =>
      button({ class: "tool", title: label }, act, icon(name), h("span", "", label));
    this.root = h(
      "div",
      "table",
      h(
        "header",
        {},
        tool(
          "menu",
          "Menu",
          app.does(() => app.home()),
        ),
        h("div", "heading", this.title, this.turn),
        !app.sitting?.game.about.unaided && tool("hint", "Hint", () => this.hint.offer(this.send)),
        tool(
          "help",
          "Help",
          app.does(() => showHelp(app, this.root)),
        ),
        tool("download", "Download", () => downloadSave(app)),
        themeButton(),
      ),
      h(
        "main",
        {},
        h("div", "side left", this.party.element, this.counts, this.pack),
        h("div", "middle", this.stage, h("div", "panel dialogue", this.log.news, this.question, this.choices, this.commandLine.element)),
        h("div", "side right", this.doors, this.log.earlier),
      ),
    );
    this.hint = new HintBox(app, this.root);
    listenForKeys(this.root, this.commandLine, app.show(this.root));
  }

  draw(prompt: Prompt, scene: Scene, events: GameEvent[]): void {
    const focused = document.activeElement;
    const previous = this.root.dataset.prompt;
    const canTravel = prompt.id === "action" && prompt.answers.some((line) => line.startsWith("move "));
    if (previous !== prompt.id) {
      this.root.dataset.prompt = prompt.id;
    }
    update(this.title, scene.title);
    this.turn.textContent = `Turn ${prompt.state.turn}${this.app.sitting?.game.about.retry ? " of a retry, not ranked" : ""}`;
    this.party.draw(scene, prompt.state.foe?.intent?.target);
    update(this.counts, scene.counts && definitions("counts", scene.counts));
    update(this.pack, scene.lines && definitions("lines", scene.lines));
    update(this.doors, scene.doors && doorList(scene.doors, canTravel, this.send));
    this.drawStage(prompt, scene, canTravel);
    this.log.add(events);
    update(this.question, scene.question);
    update(this.choices, optionButtons(prompt, scene, this.send));
    this.commandLine.ask(prompt);
    if (events.some(({ kind }) => kind === "save")) {
      downloadSave(this.app);
    }
    // These measure the page, so they come after every change to it.
    this.log.scroll();
    this.map.scroll();
    this.restoreFocus(focused, prompt, previous === prompt.id);
    this.scroll(prompt, previous);
  }

  private drawStage(prompt: Prompt, scene: Scene, canTravel: boolean): void {
    const stage = (element?: HTMLElement) => {
      if (this.stage.firstChild !== element) {
        fill(this.stage, element);
      }
    };
    this.foe.draw(scene.foe, prompt.state.foe);
    if (scene.shop) {
      update(this.shop, shopShelves(scene.shop.shelves, scene.doors ?? [], this.send));
      stage(this.shop);
    } else if (scene.foe) {
      stage(this.foe.element);
    } else if (scene.map) {
      stage(this.map.element);
      this.map.draw(scene.map, prompt.state.position, canTravel);
    } else {
      stage();
    }
    this.root.classList.toggle("solo", !scene.party);
    this.root.classList.toggle("in-words", !scene.party && !this.stage.firstChild);
  }

  /** Drawing replaces the buttons, so focus goes back to the same answer, or else to the question. */
  private restoreFocus(before: Element | null, prompt: Prompt, sameKind: boolean): void {
    if (prompt.answers.length === 0) {
      this.commandLine.focus();
    } else if (!before?.isConnected || before === this.title || before === document.body || this.commandLine.isIdle(before)) {
      const line = sameKind && before instanceof HTMLElement ? before.dataset.answer : undefined;
      const same = line && this.root.querySelector<HTMLElement>(`button[data-answer="${CSS.escape(line)}"]`);
      (same || this.question).focus({ preventScroll: true });
    }
  }

  /** In a narrow window the page scrolls, and must show what has just changed. */
  private scroll(prompt: Prompt, previous: string | undefined): void {
    if (prompt.id === "shop" && previous === "shop") {
      return;
    }
    if (prompt.id !== previous || this.log.news.getBoundingClientRect().top < 0) {
      scrollTo(0, 0);
    }
    if (prompt.id !== "shop") {
      // The choices come into view, unless that would push the news out of it. On the map, the first row of them is enough.
      (prompt.id === "action" ? this.question : this.choices).scrollIntoView({ block: "nearest" });
      scrollBy(0, Math.min(0, this.log.news.getBoundingClientRect().top - 8));
    }
  }
}
