import type { App } from "../app";
import { button, download, fill, h } from "../dom";
import { icon } from "../icons";
import type { StoredGame } from "../library";
import { claim } from "../locks";
import { resume } from "../play";
import { sheet } from "./sheet";

export function describeGame({ about }: StoredGame): string {
  const standing = about.outcome ? `${about.outcome} with ${about.score} points` : `turn ${about.turn}`;
  // A game that release 1.2 stored has its date beside its title, and not in it.
  const title = about.daily && !about.title.includes(about.daily) ? `${about.title}, the daily of ${about.daily}` : about.title;
  return [about.leader, title, about.retry && "a retry", standing].filter(Boolean).join(" · ");
}

export async function showGames(app: App): Promise<void> {
  const games = await app.games();
  const list = h(
    "ul",
    "games",
    games.map((game) => gameRow(app, game)),
  );
  const advice = "Clearing this browser's data deletes these. A downloaded save is yours to keep, and the terminal game opens it too.";
  app.show(sheet(app, "library", "Your games", () => app.home(), h("p", "summary", games.length > 0 ? advice : "There are none."), list));
}

function gameRow(app: App, game: StoredGame): HTMLElement {
  const description = describeGame(game);
  const when = new Date(game.played).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const save = async () => download(game.name, await app.library.text(game.key));
  const remove = async () => {
    const release = await claim(game.key);
    await app.library.remove(game.key).finally(release);
    await showGames(app);
  };
  const askFirst = () => {
    const keep = button(
      "plain",
      app.does(() => showGames(app)),
      "Keep",
    );
    fill(tools, button("plain bad", app.does(remove), "Delete for good"), keep);
    keep.focus();
  };
  const tools = h(
    "div",
    "row",
    button(
      "plain",
      app.does(() => resume(app, game.key)),
      game.about.outcome ? "See the end" : "Continue",
    ),
    button({ class: "tool", "aria-label": `Download ${description}`, title: "Download" }, app.does(save), icon("download")),
    button({ class: "tool", "aria-label": `Delete ${description}`, title: "Delete" }, askFirst, icon("remove")),
  );
  return h("li", "panel", h("p", {}, h("strong", {}, description), h("span", "faint", when)), tools);
}
