import type { App } from "../app";
import { capitalized, h } from "../dom";
import type { Board } from "../protocol";
import { sheet } from "./sheet";

const columns = ["place", "leader", "score", "outcome", "turns", "seed", "date"] as const;

export async function showScores(app: App): Promise<void> {
  const boards = await app.engine.call("boards", (await app.library.records()).scores);
  const content = boards.length > 0 ? boards.map(table) : h("p", "summary", "No scores yet. Finish a game to get one.");
  app.show(
    sheet(app, "scores", "Scores", () => app.home(), content),
    "scores",
  );
}

function table({ name, entries }: Board): HTMLElement {
  const headings = columns.map((column) => h("th", { scope: "col", class: column }, capitalized(column)));
  const rows = entries.map((entry) =>
    h(
      "tr",
      {},
      columns.map((column) => h("td", column, String(entry[column]))),
    ),
  );
  return h("div", "panel", h("table", {}, h("caption", {}, name), h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)));
}
