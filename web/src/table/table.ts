// The table is the screen of a game in play. It lays out the parts, and gives each its share of every frame.

import type { App, GameScreen } from "../app";
import { button, type Child, fill, h, update } from "../dom";
import { downloadSave } from "../downloads";
import { type IconName, icon } from "../icons";
import { type Keepsakes, keep } from "../keepsakes";
import { languageMenu } from "../language_menu";
import { answer } from "../play";
import type { Frame, News, Scene, Step } from "../protocol";
import { say, speech } from "../say";
import { definitions } from "../screens/sheet";
import { themeButton } from "../theme";
import { currentPlace } from "../workshop/tab";
import { Cards } from "./cards";
import { CommandLine } from "./command_line";
import { doorList } from "./doors";
import { fit } from "./fit";
import { showHelp } from "./help";
import { HintBox } from "./hint";
import { listenForKeys } from "./keys";
import { Log, storyLines } from "./log";
import { optionButtons } from "./options";
import { countList, packList } from "./pack";
import { PartyList } from "./party";
import type { Send } from "./send";
import { Stage } from "./stage";

/** News that is shorter than this never gets a card of its own. An opening that is longer than the second always does. */
const shortNews = 130;
const longOpening = 400;

export class Table implements GameScreen {
  private readonly send: Send = (line) => void this.app.run(() => answer(this.app, this, line));
  private readonly title = h("h1");
  private readonly turn = h("span", "turn");
  private readonly figures = h("div", "figures");
  private readonly pack = h("section", { class: "pack", "aria-label": say("What you hold") });
  private readonly doors = h("section", { class: "doors", "aria-label": say("Doors") });
  private readonly question = h("h2", { id: "question", tabindex: -1, "aria-live": "polite" });
  private readonly choices = h("div", { class: "choices", role: "group", "aria-labelledby": "question" });
  private readonly party = new PartyList(this.send);
  private readonly stage = new Stage(this.send, () => this.refit());
  private readonly log = new Log();
  private readonly root = h("div", "table");
  private readonly cards = new Cards(this.root);
  private readonly commandLine: CommandLine;
  private readonly hint: HintBox;
  private frame: Frame = {};

  /** The story is the one that was kept, if the game is resumed. */
  constructor(
    private readonly app: App,
    private story?: Keepsakes["story"],
  ) {
    this.commandLine = new CommandLine(app.engine, this.send);
    this.hint = new HintBox(app, this.root, this.send, () => this.refit());
    const talk = [this.log.earlier, this.log.news, this.hint.pinned, this.question, this.choices, this.commandLine.element];
    fill(
      this.root,
      this.header(),
      h(
        "main",
        "fitted",
        h("div", { class: "side", tabindex: 0, role: "group", "aria-label": say("Status") }, this.party.element, this.figures, this.pack),
        h("div", "middle", this.doors, this.stage.element),
        h("div", "dialogue fitted", talk),
      ),
    );
    const left = app.show(this.root, app.sitting ? undefined : location.hash.slice(1)); // a try is not stored, so a reload leads back
    listenForKeys(this.root, this.commandLine, left);
    // The window may be resized or turned, and a notice takes room from the table.
    const resizing = new ResizeObserver(() => this.refit());
    resizing.observe(this.root);
    left.addEventListener("abort", () => resizing.disconnect());
  }

  private header(): HTMLElement {
    const { app } = this;
    const tool = (name: IconName, label: string, act: () => void) =>
      button({ class: `tool ${name}-tool`, title: label }, act, icon(name), h("span", "", label));
    const showPack = () => this.cards.aside(say("Your pack"), this.holdings(), h("p", "faint nothing", say("You hold nothing.")));
    return h(
      "header",
      {},
      tool(
        "menu",
        currentPlace() === null ? say("Menu") : say("Workshop"),
        app.does(() => app.home()),
      ),
      h("div", "heading", this.title, this.turn),
      tool("pack", say("Pack"), showPack),
      tool("story", say("Story"), () => this.cards.aside(say("The story so far"), h("div", "story", storyLines(this.log.entries)))),
      app.sitting && !app.sitting.game.about.unaided && tool("hint", say("Hint"), () => this.hint.offer()),
      tool(
        "help",
        say("Help"),
        app.does(() => showHelp(app, this.root, this.frame.map)),
      ),
      app.sitting && tool("download", say("Download"), () => downloadSave(app)),
      app.sitting && languageMenu(app),
      themeButton(),
    );
  }

  private holdings(): Child {
    return packList(this.frame.scene?.status.lines ?? [], this.frame.pack ?? [], this.send);
  }

  workOut(step: Step): Promise<Step> {
    return this.hint.workOut(step);
  }

  draw(scene: Scene, frame: Frame): void {
    const { news = [], tips = [], status, state } = scene;
    const about = this.app.sitting?.game.about;
    const focused = document.activeElement;
    const previous = this.root.dataset.prompt;
    const replies = news.filter(({ tone }) => tone === "reference");
    // A free command or a hint leaves the game as it was, and so the news too.
    const isAside = !frame.stored && previous !== undefined && news.length === replies.length && (replies.length > 0 || this.hint.wasOpen);
    this.frame = frame;
    this.cards.close();
    update(this.title, about && frame.title);
    this.turn.textContent = about?.retry
      ? say("Turn {turn} of a retry, not ranked", { turn: state.turn })
      : say("Turn {turn}", { turn: state.turn });
    Object.assign(this.root.dataset, { prompt: scene.id, stage: this.stage.draw(scene, frame) });
    this.party.draw(scene, frame.callings ?? [], about?.leader);
    const lines = (status.lines ?? []).filter((line) => !line.id && !this.stage.described.includes(line));
    update(this.figures, countList(status.counts ?? []), lines.length > 0 && definitions("lines", lines));
    update(this.pack, this.holdings());
    update(this.doors, state.doors && !state.foe && doorList(state.doors, Boolean(scene.moves), this.send));
    this.root.classList.toggle("solo", !status.gauges?.length);
    update(this.question, scene.question);
    this.commandLine.ask(scene);
    if (focused && !scene.freeText && this.commandLine.isIdle(focused)) {
      this.question.focus({ preventScroll: true }); // or a card would give the focus back to it
    }
    (scene.freeText ? fill : update)(this.choices, optionButtons(scene, frame.shelves ?? [], this.send, this.commandLine.field));
    this.hint.show(frame.hint, scene);
    if (isAside || (frame.hint && news.length === 0)) {
      this.refit();
    } else {
      // A merchant's goods say how they would move the chances, so that is not told again.
      const isTold = ({ kind, tone }: News) => kind !== "save" && tone !== "reference" && !(kind === "odds_moved" && frame.shelves);
      this.tell([...news.filter(isTold), ...tips]);
    }
    this.restoreFocus(focused, scene, previous === scene.id);
    if (replies.length > 0) {
      this.cards.reply(replies);
    }
    // The command save names a file, as in a terminal. Here it offers one instead.
    if (news.some(({ kind }) => kind === "save")) {
      downloadSave(this.app);
    }
  }

  /** Adds news to the story. If there is no room for it beside the decision, it is told first, on a card. */
  private tell(fresh: News[]): void {
    const { sitting } = this.app;
    const { story } = this;
    this.story = undefined;
    // A resumed game tells its last turn again, which a story that is up to date already has.
    const isRetold = story !== undefined && story.at === sitting?.text.length;
    const news = isRetold ? [...(story.entries.pop() ?? []), ...fresh.filter(({ kind }) => kind === "warning")] : fresh;
    for (const entry of [...(story?.entries ?? []), news]) {
      this.log.add(entry);
    }
    if (sitting) {
      void keep(sitting.game.key, "story", { at: sitting.text.length, language: speech.code, entries: this.log.entries });
    }
    const opens = this.log.news.textContent.length > longOpening && news.some(({ kind }) => kind === "intro");
    if ((!this.refit() || opens) && !isRetold) {
      this.cards.news(news, this.frame, opens);
    }
  }

  /** Fits the table to the window, and returns whether that leaves room for the news. It measures the page, so it comes after every change. */
  private refit(): boolean {
    const { news } = this.log;
    news.classList.add("fitted");
    const isRoomy = fit(this.root, 2);
    const showsNews = isRoomy || news.textContent.length <= shortNews;
    if (!isRoomy) {
      news.classList.toggle("fitted", showsNews);
      fit(this.root);
    }
    this.log.scroll();
    this.stage.scroll();
    return showsNews;
  }

  /** Drawing replaces the buttons, so focus goes back to the same answer, or else to the question. */
  private restoreFocus(before: Element | null, scene: Scene, sameKind: boolean): void {
    if (this.root.querySelector("dialog[open]")) {
      return;
    }
    // On a phone, focusing the field would bring up a keyboard over the buttons.
    if (scene.freeText && matchMedia("(pointer: fine)").matches) {
      this.commandLine.focus();
    } else if (!before?.isConnected || before === this.title || before === document.body || this.commandLine.isIdle(before)) {
      const line = sameKind && before instanceof HTMLElement ? before.dataset.answer : undefined;
      const same = line && this.root.querySelector<HTMLElement>(`button[data-answer="${CSS.escape(line)}"]`);
      (same || this.question).focus({ preventScroll: true });
    }
  }
}
