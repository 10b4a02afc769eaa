import { byId, fill } from "./dom";
import { type Engine, Stopped } from "./engine";
import { Helpers } from "./helpers";
import type { Library, StoredGame } from "./library";
import { dismiss, messageOf, notify } from "./notices";
import type { Assignment, Choice, End, Frame, Scene, Step, Welcome } from "./protocol";
import type { Sitting } from "./sitting";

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
  game(app: App): GameScreen;
  ending(app: App, end: End): void;
}

/** What every screen shares. */
export class App {
  /** The title of a published page, and "" on the plain one. */
  readonly page: string;
  assignment: Assignment | undefined;
  /** The game that is being set up, with any files that have been dropped. */
  choice: Choice = {};
  sitting: Sitting | undefined;
  readonly helpers: Helpers;
  private busy = false;
  private onScreen = new AbortController();

  constructor(
    readonly engine: Engine,
    readonly library: Library,
    readonly welcome: Welcome,
    readonly screens: Screens,
  ) {
    this.page = welcome.published ? document.title : "";
    this.helpers = new Helpers(engine);
    this.assignment = welcome.assignment;
    addEventListener("beforeunload", (event) => {
      if (this.sitting && library.atRisk(this.sitting.game.key)) {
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
    const stop = { label: "Stop it", act: () => this.engine.stop() };
    const warn = () => this.helpers.working || notify("slow", "This is taking a long time. A script may be stuck in a loop.", stop);
    const slow = setTimeout(warn, patienceMs);
    try {
      await task();
    } catch (error) {
      notify("error", error instanceof Stopped ? "Stopped. A game in play is saved as it was before that answer." : messageOf(error));
    } finally {
      clearTimeout(slow);
      dismiss("slow");
      this.setBusy(false);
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

  /** Replaces the screen. The signal that it returns fires when this screen is replaced in turn. */
  show(screen: HTMLElement): AbortSignal {
    this.onScreen.abort();
    this.onScreen = new AbortController();
    fill(byId("screen"), screen);
    scrollTo(0, 0);
    const heading = screen.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    return this.onScreen.signal;
  }

  /** Changes which game this tab holds, and puts it in the address so that a reload finds it. */
  sit(sitting: Sitting | undefined): void {
    this.sitting?.close();
    this.sitting = sitting;
    dismiss("storage");
    try {
      history.replaceState(null, "", location.href.replace(/#.*|$/, sitting ? `#game=${sitting.game.key}` : ""));
    } catch {} // some frames may not change their address
  }

  async home(): Promise<void> {
    this.sit(undefined);
    await this.screens.home(this);
  }

  /** Lists the games of this page, the last played first. The plain page lists them all. */
  async games(): Promise<StoredGame[]> {
    return (await this.library.games()).filter((game) => !this.page || game.page === this.page);
  }
}
