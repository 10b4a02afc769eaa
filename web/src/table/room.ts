// The stage when it has no map, monster or merchant: a picture of the place or the puzzle, and whatever must stay in view.

import { type Child, h } from "../dom";
import { picture } from "../pictures";
import type { Aids, Line, News, Option } from "../protocol";
import { say } from "../say";
import { definitions } from "../screens/sheet";
import { newsLines } from "./log";

export interface Room {
  pictures: (SVGElement | undefined)[];
  /** The lines of the status that describe the place. */
  lines?: Line[];
  aids?: Aids;
  /** What a puzzle that keeps no table of its own has said so far. */
  earlier?: News[];
}

export function roomView({ pictures, lines = [], aids = {}, earlier = [] }: Room): HTMLElement {
  const [heading, ...rows] = aids.rows ?? [];
  const details = [
    lines.length > 0 && definitions("description", lines),
    aids.drawing && h("pre", {}, aids.drawing),
    heading && chalkTable(heading, rows),
    !heading && earlier.length > 0 && h("div", "earlier", newsLines(earlier)),
  ].filter(Boolean);
  return h(
    "section",
    { class: "room fitted", "aria-label": say("Where you are"), tabindex: 0 },
    h("div", "exhibits", pictures),
    details.length > 0 && h("div", "details", details),
  );
}

function chalkTable(heading: string[], rows: string[][]): Child {
  const row = (cells: string[], tag: "th" | "td") =>
    h(
      "tr",
      {},
      cells.map((cell) => h(cell ? tag : "td", {}, cell)),
    );
  return h(
    "table",
    "chalk",
    h("thead", {}, row(heading, "th")),
    h(
      "tbody",
      {},
      rows.map((cells) => row(cells, "td")),
    ),
  );
}

/** The pictures of the things that a menu offers, if it is a choice between several. */
export function prizes(options: Option[]): SVGElement[] | undefined {
  const drawn = options.flatMap((option) => (option.picture && picture(option.picture)) || []);
  return drawn.length > 1 && drawn.length <= 4 && !options.some(({ id }) => id === "cancel") ? drawn : undefined;
}
