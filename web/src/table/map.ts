import { button, capitalized, h, spoken, svg, update } from "../dom";
import { iconPaths } from "../icons";
import type { GameMap, Tile } from "../protocol";
import type { Send } from "./send";

type Position = [row: number, column: number];

/** The side of a cell, in the units of the drawing. It is that of an icon. */
const side = 24;

function mark(tile: Tile): SVGElement | false {
  const letter = svg("text", { x: side / 2, y: side / 2 }, tile.symbol);
  switch (tile.look) {
    case "person":
    case "exit":
      return svg("path", { class: `mark stroke ${tile.look}`, d: iconPaths[tile.look], transform: "translate(3 3) scale(.75)" });
    case "door":
      return svg("g", "mark door", svg("path", { d: "M3.5 22.5V10.5a8.5 8.5 0 0 1 17 0v12z" }), letter);
    case "creature":
      return svg("g", "mark creature", svg("circle", { cx: side / 2, cy: side / 2, r: 9.5 }), letter);
    default:
      return tile.name !== "" && svg("g", `mark ${tile.look}`, letter);
  }
}

/** Draws the cells. Those of one look share a path, so that a large map stays quick. */
function terrain(map: GameMap): SVGElement[] {
  const paths = new Map<string, string>();
  const extend = (style: string, d: string) => paths.set(style, (paths.get(style) ?? "") + d);
  const marks: SVGElement[] = [];
  extend("passage", "");
  for (const [row, cells] of map.cells.entries()) {
    for (const [column, index] of cells.entries()) {
      const tile = map.tiles[index];
      const [x, y] = [column * side, row * side];
      if (!tile || (map.passages && (tile.look === "solid" || tile.look === "unseen") && !tile.east && !tile.south)) {
        continue;
      }
      const ground = ["solid", "unseen", "trodden"].includes(tile.look) ? tile.look : "floor";
      const gap = map.passages ? 3 : ground === "solid" ? 0 : 0.6;
      extend(ground, `M${x + gap} ${y + gap}h${side - 2 * gap}v${side - 2 * gap}h${2 * gap - side}z`);
      if (map.passages) {
        extend(
          "passage",
          (tile.east ? `M${x + side / 2} ${y + side / 2}h${side}` : "") + (tile.south ? `M${x + side / 2} ${y + side / 2}v${side}` : ""),
        );
      } else {
        extend("partition", (tile.east ? `M${x + side} ${y}v${side}` : "") + (tile.south ? `M${x} ${y + side}h${side}` : ""));
      }
      const drawn = mark(tile);
      if (drawn) {
        marks.push(svg("g", { transform: `translate(${x} ${y})` }, svg("title", {}, capitalized(tile.name)), drawn));
      }
    }
  }
  return [...[...paths].map(([style, d]) => svg("path", { class: style, d })), ...marks];
}

/** The map, on which a click travels. The key below it has a button for each kind of place, for keyboards and screen readers. */
export class MapView {
  private readonly ground = svg("g");
  private readonly pointer = svg("rect", { class: "pointer", width: side, height: side, rx: 3, x: -side });
  private readonly token = svg(
    "svg",
    { class: "token", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" },
    svg("circle", { class: "glow", cx: side / 2, cy: side / 2, r: side * 0.8 }),
    svg("circle", { cx: side / 2, cy: side / 2, r: 10.5 }),
    svg("path", { d: iconPaths.party, transform: "translate(3 3) scale(.75)" }),
  );
  private readonly drawing = svg("svg", { role: "img" }, this.ground, this.pointer);
  private readonly frame = h(
    "div",
    { class: "frame", tabindex: 0, role: "group", "aria-label": "The map" },
    h("div", "board", this.drawing, this.token),
  );
  private readonly key = h("div", { class: "key", tabindex: 0, role: "group", "aria-label": "Places on the map" });
  readonly element = h("div", "panel map", this.frame, this.key);
  private origin: Position = [0, 0];
  /** Where the party is, as shares of the height and the width. */
  private middle: Position = [0, 0];
  private canTravel = false;

  constructor(private readonly send: Send) {
    this.drawing.addEventListener("click", (event) => {
      const [row, column] = this.cellAt(event);
      if (this.canTravel) {
        send(`go ${this.origin[0] + row} ${this.origin[1] + column}`);
      }
    });
    this.drawing.addEventListener("pointermove", (event) => {
      const [row, column] = this.cellAt(event);
      this.pointer.setAttribute("x", String(column * side));
      this.pointer.setAttribute("y", String(row * side));
    });
  }

  draw(map: GameMap, inWords: string, canTravel: boolean): void {
    const [rows, columns] = [map.cells.length, map.cells[0]?.length ?? 1];
    const [row, column] = map.party;
    this.origin = map.origin;
    this.canTravel = canTravel;
    this.element.classList.toggle("travels", canTravel);
    this.element.classList.toggle("rooms", map.passages);
    const viewBox = `0 0 ${columns * side} ${rows * side}`;
    if (this.drawing.getAttribute("viewBox") !== viewBox) {
      this.drawing.setAttribute("viewBox", viewBox);
    }
    this.drawing.setAttribute("aria-label", inWords);
    this.frame.style.setProperty("--rows", String(rows));
    this.frame.style.setProperty("--columns", String(columns));
    update(this.ground, terrain(map));
    this.token.style.translate = `${column * 100}% ${row * 100}%`;
    update(this.key, this.places(map));
    this.middle = [(row + 0.5) / rows, (column + 0.5) / columns];
  }

  /** Brings the party to the middle, if the map is larger than its frame. */
  scroll(): void {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.frame;
    this.frame.scrollTo(this.middle[1] * scrollWidth - clientWidth / 2, this.middle[0] * scrollHeight - clientHeight / 2);
  }

  private cellAt(event: MouseEvent): Position {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.drawing.getScreenCTM()?.inverse());
    return [Math.floor(y / side), Math.floor(x / side)];
  }

  /** Makes a button for each kind of place, which goes to the nearest one. */
  private places({ places = [] }: GameMap): HTMLElement[] {
    return places.map((place) =>
      button(
        { "data-answer": place.go, disabled: !this.canTravel },
        () => this.send(place.go),
        svg("svg", { class: "symbol", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" }, mark(place)),
        spoken("Go to "),
        place.name,
      ),
    );
  }
}
