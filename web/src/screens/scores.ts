import type { App } from "../app";
import { h } from "../dom";
import type { Board } from "../protocol";
import { locale, say } from "../say";
import { sheet } from "./sheet";

const columns = ["place", "leader", "score", "outcome", "turns", "seed", "date"] as const;

export async function showScores(app: App): Promise<void> {
  const boards = await app.engine.call("boards", (await app.library.records()).scores);
  const content = boards.length > 0 ? boards.map(table) : h("p", "summary", say("No scores yet. Finish a game to get one."));
  app.show(
    sheet(app, "scores", say("Scores"), () => app.home(), content),
    "scores",
  );
}

function day(date: string): string {
  return Number.isNaN(Date.parse(date)) ? date : new Date(date).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
}

function table({ name, entries }: Board): HTMLElement {
  const names = {
    place: say("Place"),
    leader: say("Leader"),
    score: say("Score"),
    outcome: say("Outcome"),
    turns: say("Turns"),
    seed: say("Seed"),
    date: say("Date"),
  };
  const headings = columns.map((column) => h("th", { scope: "col", class: column }, names[column]));
  const rows = entries.map((entry) =>
    h(
      "tr",
      {},
      columns.map((column) => h("td", column, column === "date" ? day(entry.date) : String(entry[column]))),
    ),
  );
  return h("div", "panel", h("table", {}, h("caption", {}, name), h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)));
}
