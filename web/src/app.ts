import { byId, fill, h, scroller } from "./dom";
import { type Engine, Stopped } from "./engine";
import { Helpers } from "./helpers";
import type { Keepsakes } from "./keepsakes";
import type { Library, StoredGame } from "./library";
import { dismiss, messageOf, notify, Setback } from "./notices";
import type { About, Assignment, Choice, End, Frame, Scene, Step, Welcome } from "./protocol";
import { around, reader, say, speech } from "./say";
import type { Sitting } from "./sitting";
import { wear } from "./theme";

/** After this long, the player is offered a way to stop the engine. */
const patienceMs = 4000;

/** The screen of a game in play. */
export interface GameScreen {
  draw(scene: Scene, frame: Frame): void;
  /** Plays the games that a hint needs, and returns the last step. */
  workOut(step: Step): Promise<Step>;
}

/** The screens that others lead back to. main.ts supplies them, so that imports go one way. */
export interface Screens {
  home(app: App): Promise<void>;
  setup(app: App): Promise<void>;
  named(app: App, name: string): Promise<void>;
  game(app: App, story?: Keepsakes["story"]): GameScreen;
  ending(app: App, end: End): void;
}

/** What every screen shares. */
export class App {
  /** What this page files its games under. Both are "" on the plain page. */
  readonly origin: { page: string; family: string };
  assignment: Assignment | undefined;
  /** The id that was typed for the assignment. It is never stored, so that the next student at this computer is asked for theirs. */
  student: string | undefined;
  /** The game that is being set up, with any files that have been dropped. */
  choice: Choice = {};
  sitting: Sitting | undefined;
  readonly helpers: Helpers;
  private readonly oldFamilies = new Map<string, string>();
  private busy = false;
  /** True while the page catches up with an address, when no screen is a new step in the history. */
  private arriving = false;
  private onScreen = new AbortController();
  private screenName = "";
  /** The speech that the welcome and the assignment are in. */
  private offeredIn = speech;

  constructor(
    readonly engine: Engine,
    readonly library: Library,
    public welcome: Welcome,
    readonly screens: Screens,
  ) {
    this.origin = { page: welcome.published ? document.title : "", family: welcome.family };
    this.helpers = new Helpers(engine);
    this.assignment = welcome.assignment;
    this.entitle();
    addEventListener("beforeunload", (event) => {
      if (library.atRisk.length > 0) {
        event.preventDefault();
      }
    });
  }

  /** Does what the player has asked for, unless the last thing is still being done. Any error becomes a notice. */
  async run(task: () => Promise<void>): Promise<void> {
    if (this.busy) {
      return;
    }
    this.setBusy(true);
    dismiss("error");
    dismiss("news");
    const stop = { label: say("Stop it"), act: () => this.engine.stop() };
    const warn = () => this.helpers.working || notify("slow", say("This is taking a long time. A script may be stuck in a loop."), stop);
    const slow = setInterval(warn, patienceMs);
    try {
      await task();
    } catch (error) {
      const text = error instanceof Stopped ? say("Stopped. A game in play is as it was before that answer.") : messageOf(error);
      notify("error", text, error instanceof Setback ? error.action : undefined);
    } finally {
      clearInterval(slow);
      dismiss("slow");
      this.setBusy(false);
    }
  }

  /** Like run, for a task that shows what the address names. The address has already changed, so the task waits its turn. */
  async arrive(task: () => Promise<void>): Promise<void> {
    this.onScreen.abort();
    while (this.busy) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    this.arriving = true;
    await this.run(task);
    this.arriving = false;
  }

  /** Shows the same screen in the language that has been chosen. A game is resumed, so that its scripts say their sentences anew. */
  changeLanguage(): Promise<void> {
    return this.arrive(async () => {
      this.engine.repeatAfterStop("speak", reader());
      await this.engine.call("speak", reader());
      await this.renewOffer();
      this.library.onChange();
      await this.screens.named(this, this.screenName);
      document.querySelector<HTMLElement>(".language select")?.focus();
    });
  }

  /** Has the adventures and the assignment described again, if the language has changed. */
  async renewOffer(): Promise<void> {
    if (this.offeredIn !== speech) {
      this.welcome = await this.engine.call("offer", {});
      this.assignment &&= this.welcome.assignment;
      this.offeredIn = speech;
      this.entitle();
    }
  }

  /** An assignment's page keeps the title that its instructor gave it. */
  private entitle(): void {
    const { adventures, published, assignment } = this.welcome;
    if (adventures[0] && !(published && assignment)) {
      document.title = [adventures[0].title, ...(adventures[0].mods ?? [])].join(" + ");
    }
  }

  /** Returns a handler for a button, which runs a task. */
  does(task: () => Promise<void>): () => void {
    return () => void this.run(task);
  }

  private setBusy(busy: boolean): void {
    this.busy = busy;
    byId("screen").setAttribute("aria-busy", String(busy));
  }

  /** Replaces the screen, and puts its name in the address. The signal that it returns fires when this screen is left in turn. */
  show(screen: HTMLElement, name = this.sitting ? `game=${this.sitting.game.key}` : ""): AbortSignal {
    const address = location.href.replace(/#.*|$/, name && `#${name}`);
    try {
      history[this.arriving || address === location.href ? "replaceState" : "pushState"](null, "", address);
    } catch {} // some frames may not change their address
    this.onScreen.abort();
    this.onScreen = new AbortController();
    this.screenName = name;
    if (name.startsWith("workshop") && !screen.matches(".table")) {
      screen.lang = "en";
    }
    fill(byId("screen"), screen);
    this.showStudent();
    scroller().scrollTo(0, 0);
    const heading = screen.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    return this.onScreen.signal;
  }

  /** Fires when the screen that is shown now is left. */
  get leaving(): AbortSignal {
    return this.onScreen.signal;
  }

  /** Whether a game was played for the assignment that is open. */
  isAssigned(about: About): boolean {
    return Boolean(this.assignment && about.assignment?.startsWith(this.assignment.key));
  }

  /** Says above every screen whose work this is, and whether the game on it earns no marks. */
  private showStudent(): void {
    const playing = this.sitting?.game.about;
    const student = playing?.student ?? (this.assignment && this.student);
    const isUnmarked = this.assignment && playing && !this.isAssigned(playing);
    fill(
      byId("student"),
      student && h("p", {}, around(say("Playing as {student}"), h("strong", {}, student))),
      isUnmarked && h("p", "unmarked", say("This game earns no marks in this assignment.")),
    );
  }

  /** Changes which game this tab holds. */
  sit(sitting: Sitting | undefined): void {
    this.sitting?.close();
    this.sitting = sitting;
    if (sitting && this.isAssigned(sitting.game.about)) {
      this.student = sitting.game.about.student;
    }
  }

  async home(): Promise<void> {
    this.sit(undefined);
    await this.renewOffer();
    wear(this.assignment?.look ?? this.welcome.look);
    await this.screens.home(this);
  }

  /** Lists all the games, with their titles in the player's language. They are for showing, and not for storing. */
  async titledGames(): Promise<StoredGame[]> {
    const games = await this.library.games();
    const english = games.map(({ about }) => about.title);
    const titles = speech.code === "en" || games.length === 0 ? english : await this.engine.call("titles", english);
    // A game that release 1.2 stored has its date beside its title, and not in it.
    const dated = (title: string, date = "") => (title.includes(date) ? title : `${title}, ${say("the daily of {date}", { date })}`);
    return games.map((game, i) => ({ ...game, about: { ...game.about, title: dated(titles[i] ?? "", game.about.daily) } }));
  }

  /** Lists the games, the last played first: this page's own, and those of other pages on its site. The plain page owns them all. */
  async games(): Promise<{ own: StoredGame[]; others: StoredGame[] }> {
    const games = { own: [] as StoredGame[], others: [] as StoredGame[] };
    for (const game of await this.titledGames()) {
      const isAssigned = this.isAssigned(game.about);
      // Another student's game is reached by typing their id.
      if (!isAssigned || game.about.student === this.student) {
        games[isAssigned || !this.welcome.published || (await this.familyOf(game)) === this.origin.family ? "own" : "others"].push(game);
      }
    }
    return games;
  }

  /** A game that release 1.2 stored on a published page has no family, so the engine works that out from its save. */
  private async familyOf({ key, name, page, family, about }: StoredGame): Promise<string | undefined> {
    if (family !== undefined || !page || about.assignment) {
      return family ?? about.assignment;
    }
    if (!this.oldFamilies.has(key)) {
      const found = this.library.text(key).then((text) => this.engine.call("family", { name, text }));
      this.oldFamilies.set(key, await found.catch(() => "")); // a game that cannot be read is listed among the others
    }
    return this.oldFamilies.get(key);
  }
}
