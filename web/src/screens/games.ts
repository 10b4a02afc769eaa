import type { App } from "../app";
import { button, fill, h } from "../dom";
import { downloadGame } from "../downloads";
import { icon } from "../icons";
import type { StoredGame } from "../library";
import { claim } from "../locks";
import { dismiss, notify } from "../notices";
import { resume } from "../play";
import { locale, say } from "../say";
import { sheet } from "./sheet";

export function describeGame({ about }: StoredGame): string {
  const { leader, title, retry, outcome, score, turn } = about;
  const result = outcome === "won" ? say("won with a score of {score}", { score }) : say("lost with a score of {score}", { score });
  return [leader, title, retry && say("a retry"), outcome ? result : say("turn {turn}", { turn })].filter(Boolean).join(" · ");
}

export async function showGames(app: App): Promise<void> {
  app.sit(undefined);
  const { own, others } = await app.games();
  const list = (games: StoredGame[]) =>
    h(
      "ul",
      "games",
      games.map((game) => gameRow(app, game)),
    );
  const advice =
    own.length > 0 ? `${app.library.promise} ${say("The terminal game opens a downloaded save too.")}` : say("This page has none.");
  const rest = others.length > 0 && [h("h2", {}, say("From other pages on this site")), list(others)];
  app.show(
    sheet(app, "library", say("Your games"), () => app.home(), h("p", "summary", advice), list(own), rest),
    "games",
  );
}

/** While any game is not stored, a notice over every screen says so. */
export function warnOfRisk(app: App): void {
  const [game, ...more] = app.library.atRisk;
  if (!game) {
    dismiss("storage");
    return;
  }
  const why = app.library.refused ? say("This browser will not store games here.") : say("This browser's storage is full or failing.");
  if (more.length === 0) {
    // The game is looked up on the click, since this notice may outlast it. The engine may be stuck, so this does not wait its turn.
    const act = () => void Promise.all(app.library.atRisk.map((held) => downloadGame(app, held)));
    notify("storage", `${why} ${say("Play on, but download the save before you leave.")}`, { label: say("Download the save"), act });
  } else {
    const act = app.does(() => showGames(app));
    const advice = say("Download your {count} unstored game{unless count=1:s} before you leave.", { count: more.length + 1 });
    notify("storage", `${why} ${advice}`, { label: say("Show them"), act });
  }
}

function gameRow(app: App, game: StoredGame): HTMLElement {
  const description = describeGame(game);
  const when = new Date(game.played).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  const isUnmarked = app.assignment && !app.isAssigned(game.about);
  const notes = [
    when,
    isUnmarked && say("earns no marks here"),
    game.page !== app.origin.page && game.page,
    app.library.atRisk.some(({ key }) => key === game.key) && say("not stored"),
  ];
  const save = () => downloadGame(app, game);
  const remove = async () => {
    const release = await claim(game.key);
    await app.library.remove(game.key).finally(release);
    await showGames(app);
  };
  const askFirst = () => {
    const keep = button(
      "plain",
      app.does(() => showGames(app)),
      say("Keep"),
    );
    fill(tools, button("plain bad", app.does(remove), say("Delete for good")), keep);
    keep.focus();
  };
  const tools = h(
    "div",
    "row",
    button(
      "plain",
      app.does(() => resume(app, game.key)),
      game.about.outcome ? say("See the end") : say("Continue"),
    ),
    button(
      { class: "tool", "aria-label": say("Download {game}", { game: description }), title: say("Download") },
      app.does(save),
      icon("download"),
    ),
    button({ class: "tool", "aria-label": say("Delete {game}", { game: description }), title: say("Delete") }, askFirst, icon("remove")),
  );
  return h("li", "panel", h("p", {}, h("strong", {}, description), h("span", "faint", notes.filter(Boolean).join(" · "))), tools);
}
