// Draws a map's floor and walls, and what stands on them.
import { capitalized, svg } from "../dom";
import { picture } from "../pictures";
import type { Door, GameMap, Tile } from "../protocol";

/** The side of a cell, in the units of the drawing. */
export const side = 24;

/** A cell, with its corner in the drawing, and its place on the whole floor. */
type Cell = { tile: Tile; x: number; y: number; row: number; column: number };

function cellsOf(map: GameMap): Cell[] {
  return map.cells.flatMap((cells, r) =>
    cells.flatMap((index, c) => {
      const tile = map.tiles[index];
      return tile ? { tile, x: c * side, y: r * side, row: map.origin[0] + r, column: map.origin[1] + c } : [];
    }),
  );
}

/** A number that depends only on a cell's place, so that the floor is uneven, and stays as it is. */
function grain({ row, column }: Cell): number {
  return (Math.imul(Math.imul(row + 1, 374761393) ^ Math.imul(column + 1, 668265263), 1274126177) >>> 16) % 12;
}

function placed(drawn: SVGElement | undefined, x: number, y: number, size: number): SVGElement | undefined {
  for (const [name, value] of Object.entries({ x, y, width: size, height: size })) {
    drawn?.setAttribute(name, String(value));
  }
  return drawn;
}

const box = (x: number, y: number, width: number, height = width) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** Draws the ground. Cells of one kind share a path, so that a large map stays quick. The order of the kinds is that of their layers. */
export function terrain(map: GameMap): SVGElement[] {
  const paths = new Map(
    ["uncharted", "passage", "slab s0", "slab s1", "slab s2", "trodden", "unseen", "shadow", "solid"].map((style) => [style, ""]),
  );
  const textures = new Map<string, { inset: number; d: string }>();
  const extend = (style: string, d: string) => paths.set(style, (paths.get(style) ?? "") + d);
  const texture = ({ tile, x, y }: Cell, inset: number) =>
    textures.set(tile.picture, { inset, d: (textures.get(tile.picture)?.d ?? "") + box(x, y, side) });
  for (const cell of cellsOf(map)) {
    const { tile, x, y } = cell;
    const [middleX, middleY, gap] = [x + side / 2, y + side / 2, map.passages ? 3.2 : 0.5];
    if (map.passages) {
      extend("passage", (tile.east ? `M${middleX} ${middleY}h${side}` : "") + (tile.south ? `M${middleX} ${middleY}v${side}` : ""));
    } else {
      extend("partition", (tile.east ? `M${x + side} ${y}v${side}` : "") + (tile.south ? `M${x} ${y + side}h${side}` : ""));
    }
    if (map.passages && (tile.look === "solid" || tile.look === "unseen")) {
      extend("uncharted", box(middleX - 0.75, middleY - 0.75, 1.5));
    } else if (tile.look === "solid") {
      extend("shadow", box(x + 1.5, y + 3, side));
      extend("solid", box(x, y, side));
      texture(cell, 0);
    } else if (tile.look === "unseen") {
      extend("unseen", box(x, y, side));
    } else {
      extend(tile.look === "trodden" ? "trodden" : `slab s${grain(cell) % 3}`, box(x + gap, y + gap, side - 2 * gap));
      if (tile.look === "trodden" ? !map.passages && tile.picture !== "spaces.normal" : tile.look === "floor" && grain(cell) === 0) {
        texture(cell, 6);
      }
    }
  }
  const textured = [...textures].flatMap(([key, { inset, d }], i) => [
    svg(
      "pattern",
      { id: `texture${i}`, class: inset ? "scuff" : "masonry", width: side, height: side, patternUnits: "userSpaceOnUse" },
      placed(picture(key), inset - 1, inset - 1, side - 2 * inset + 2),
    ),
    svg("path", { d, fill: `url(#texture${i})` }),
  ]);
  return [...[...paths].map(([style, d]) => svg("path", { class: style, d })), ...textured];
}

/** Draws what stands on a tile. A door that is known has its monster in it, over a sill in the colour of the party's chance. */
export function mark(tile: Tile, door?: Door): SVGElement {
  const style = `mark ${tile.look}`;
  if (tile.look !== "door") {
    return svg("g", style, svg("ellipse", { cx: 12, cy: 20.5, rx: 8, ry: 2 }), placed(picture(tile.picture), 2.5, 2, 19));
  }
  return svg(
    "g",
    `${style} ${door?.chance?.tone ?? ""}`,
    svg("path", { class: "arch", d: "M1.2 23.2V9.5C1.2 3.5 6 .8 12 .8s10.8 2.7 10.8 8.7v13.7z" }),
    placed(picture(door?.picture ?? tile.picture), 3.5, 4, 17),
    door && svg("path", { class: "sill", d: "M1 22.6h22" }),
  );
}

export function marks(map: GameMap, doors: Door[]): SVGElement[] {
  return cellsOf(map)
    .filter(({ tile }) => tile.name && tile.look !== "solid")
    .map(({ tile, x, y, row, column }) => {
      const door = doors.find(({ position }) => position?.[0] === row && position[1] === column);
      return svg("g", { transform: `translate(${x} ${y})` }, svg("title", {}, capitalized(tile.name)), mark(tile, door));
    });
}
