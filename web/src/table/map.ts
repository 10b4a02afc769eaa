import { animate, button, capitalized, h, spoken, svg, update } from "../dom";
import { picture } from "../pictures";
import type { Door, GameMap, Scene, Tile } from "../protocol";
import { say } from "../say";
import type { Send } from "./send";
import { mark, marks, side, terrain } from "./terrain";

type Position = [row: number, column: number];

/** The party takes this long over a step, and no longer than the second over a whole journey. */
const stepMs = 90;
const journeyMs = 900;

/** A floor with a longer side than this scrolls with the party, where a smaller one shrinks to fit. */
const mostShownWhole = 14;

export function symbolOf(tile: Tile, door?: Door): SVGElement {
  return svg("svg", { class: "symbol", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" }, mark(tile, door));
}

/** The map, on which a click travels. The key below it has a button for each kind of place, for keyboards and screen readers. */
export class MapView {
  private readonly ground = svg("svg", { class: "ground", "aria-hidden": "true" });
  private readonly marks = svg("g");
  private readonly pointer = svg("rect", { class: "pointer", width: side, height: side, rx: 3, x: -side });
  private readonly drawing = svg("svg", { role: "img" }, this.marks, this.pointer);
  private readonly light = h("div", "party-light");
  private readonly token = h("div", "token");
  private readonly frame = h(
    "div",
    { class: "frame", tabindex: 0, role: "group", "aria-label": say("The map") },
    h("div", "board", this.ground, this.light, this.drawing, this.token),
  );
  private readonly key = h("div", { class: "key", tabindex: 0, role: "group", "aria-label": say("Places on the map") });
  readonly element = h("div", "map", this.frame, this.key);
  private origin: Position = [0, 0];
  /** Where the party last stood, on the whole floor. */
  private last: Position | undefined;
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

  draw(map: GameMap, inWords: string, scene: Scene): void {
    const [rows, columns] = [map.cells.length, map.cells[0]?.length ?? 1];
    const [row, column] = map.party;
    const doors = (scene.state.doors ?? []).filter(({ floor }) => floor === scene.state.floor);
    this.origin = map.origin;
    this.canTravel = Boolean(scene.moves);
    this.element.classList.toggle("travels", this.canTravel);
    this.element.classList.toggle("rooms", map.passages);
    this.element.classList.toggle("large", rows > mostShownWhole || columns > mostShownWhole);
    const viewBox = `0 0 ${columns * side} ${rows * side}`;
    for (const layer of [this.ground, this.drawing].filter((layer) => layer.getAttribute("viewBox") !== viewBox)) {
      layer.setAttribute("viewBox", viewBox);
    }
    this.drawing.setAttribute("aria-label", inWords);
    this.frame.style.setProperty("--rows", String(rows));
    this.frame.style.setProperty("--columns", String(columns));
    update(this.ground, terrain(map));
    update(this.marks, marks(map, doors));
    update(this.token, picture("party"));
    this.token.classList.toggle("aside", Boolean(map.tiles[map.cells[row]?.[column] ?? 0]?.name));
    this.walk(scene);
    update(this.key, this.places(map));
    this.middle = [(row + 0.5) / rows, (column + 0.5) / columns];
  }

  /** Brings the party to the middle, if the map is larger than its frame. */
  scroll(): void {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.frame;
    this.frame.scrollTo(this.middle[1] * scrollWidth - clientWidth / 2, this.middle[0] * scrollHeight - clientHeight / 2);
  }

  /** Moves the party and its light along the steps that it has taken. */
  private walk({ path = [], state: { position } }: Scene): void {
    const place = ([row, column]: Position) => `${(column - this.origin[1]) * 100}% ${(row - this.origin[0]) * 100}%`;
    const way = [this.last ?? position, ...path].map(place);
    for (const mover of [this.light, this.token]) {
      mover.style.translate = place(position);
      if (path.length > 0 && way.at(-1) === place(position)) {
        void animate(mover, { translate: way }, Math.min(journeyMs, stepMs * (1 + path.length)));
      }
    }
    this.last = position;
  }

  private cellAt(event: MouseEvent): Position {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.drawing.getScreenCTM()?.inverse());
    return [Math.floor(y / side), Math.floor(x / side)];
  }

  /** Makes a button for each kind of place, which goes to the nearest one. */
  private places({ places = [] }: GameMap): HTMLElement[] {
    return places.map((place) =>
      button(
        { "data-answer": place.go, disabled: !this.canTravel, title: capitalized(place.name) },
        () => this.send(place.go),
        symbolOf(place),
        spoken(say("Go to {name}.", { name: place.name })),
        h("span", { class: "name", "aria-hidden": "true" }, place.name),
      ),
    );
  }
}
