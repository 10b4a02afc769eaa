// The table is the screen of a game in play. It lays out the parts, and gives each its share of every frame.
import type { App, GameScreen } from "../app";
import { button, fill, h, scroller, update } from "../dom";
import { downloadSave } from "../downloads";
import { type IconName, icon } from "../icons";
import { answer } from "../play";
import type { Frame, Scene, Step } from "../protocol";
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
import type { Send } from "./send";
import { shopShelves } from "./shop";

export class Table implements GameScreen {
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
  private readonly hint: HintBox;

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

  workOut(step: Step): Promise<Step> {
    return this.hint.workOut(step);
  }

  draw(scene: Scene, frame: Frame): void {
    const { news = [], tips = [], status, state } = scene;
    const about = this.app.sitting?.game.about;
    const focused = document.activeElement;
    const previous = this.root.dataset.prompt;
    if (previous !== scene.id) {
      this.root.dataset.prompt = scene.id;
    }
    update(this.title, about?.title);
    this.turn.textContent = `Turn ${state.turn}${about?.retry ? " of a retry, not ranked" : ""}`;
    this.party.draw(scene, frame.callings ?? []);
    update(this.counts, status.counts && definitions("counts", status.counts));
    update(this.pack, status.lines && definitions("lines", status.lines));
    update(this.doors, state.doors && doorList(state.doors, Boolean(scene.moves), this.send));
    this.drawStage(scene, frame);
    this.log.add([...news.filter(({ kind }) => kind !== "save"), ...tips]);
    update(this.question, scene.question);
    update(this.choices, optionButtons(scene, frame.shelves ?? [], this.send));
    this.commandLine.ask(scene);
    // The command save names a file, as in a terminal. Here it offers one instead.
    if (news.some(({ kind }) => kind === "save")) {
      downloadSave(this.app);
    }
    // These measure the page, so they come after every change to it.
    this.log.scroll();
    this.map.scroll();
    this.restoreFocus(focused, scene, previous === scene.id);
    this.scroll(scene, previous);
    this.hint.show(frame.hint);
  }

  private drawStage(scene: Scene, { shelves, map, surroundings = [] }: Frame): void {
    const stage = (element?: HTMLElement) => {
      if (this.stage.firstChild !== element) {
        fill(this.stage, element);
      }
    };
    this.foe.draw(scene.state.foe);
    if (shelves) {
      update(this.shop, shopShelves(shelves, scene.state.doors ?? [], this.send));
      stage(this.shop);
    } else if (scene.state.foe) {
      stage(this.foe.element);
    } else if (map) {
      stage(this.map.element);
      this.map.draw(map, surroundings.join(" "), Boolean(scene.moves));
    } else {
      stage();
    }
    const isSolo = !scene.status.gauges?.some(({ member }) => member);
    this.root.classList.toggle("solo", isSolo);
    this.root.classList.toggle("in-words", isSolo && !this.stage.firstChild);
  }

  /** Drawing replaces the buttons, so focus goes back to the same answer, or else to the question. */
  private restoreFocus(before: Element | null, scene: Scene, sameKind: boolean): void {
    if (scene.freeText) {
      this.commandLine.focus();
    } else if (!before?.isConnected || before === this.title || before === document.body || this.commandLine.isIdle(before)) {
      const line = sameKind && before instanceof HTMLElement ? before.dataset.answer : undefined;
      const same = line && this.root.querySelector<HTMLElement>(`button[data-answer="${CSS.escape(line)}"]`);
      (same || this.question).focus({ preventScroll: true });
    }
  }

  /** In a narrow window the page scrolls, and must show what has just changed. */
  private scroll(scene: Scene, previous: string | undefined): void {
    if (scene.id === "shop" && previous === "shop") {
      return;
    }
    if (scene.id !== previous || this.log.news.getBoundingClientRect().top < 0) {
      scroller().scrollTo(0, 0);
    }
    if (scene.id !== "shop") {
      // The choices come into view, unless that would push the news out of it. On the map, the first row of them is enough.
      (scene.id === "action" ? this.question : this.choices).scrollIntoView({ block: "nearest" });
      scroller().scrollBy(0, Math.min(0, this.log.news.getBoundingClientRect().top - 8));
    }
  }
}
