// The page's pictures. It knows no monster, so each one's portrait is grown from its name.
import { svg } from "./dom";

/** The left half of a portrait. A digit is that pixel's chance of being drawn, in ninths, and "o" is an eye. */
const halfPortrait = [
  "0330000",
  "0442233",
  "0257999",
  "2369999",
  "4399o99",
  "3499999",
  "2579944",
  "5479999",
  "6449966",
  "4259977",
  "0066533",
  "0275200",
];

/** Returns a stream of numbers from 0 to 1 that depends only on the text. */
function streamOf(text: string): () => number {
  let state = [...text].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619), 2166136261);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function portrait(name: string): SVGElement {
  const next = streamOf(name);
  const width = 14;
  const paths = { body: "", eyes: "" };
  for (const [y, row] of halfPortrait.entries()) {
    for (const [x, pixel] of [...row].entries()) {
      if (pixel === "o" || next() * 9 < Number(pixel)) {
        paths[pixel === "o" ? "eyes" : "body"] += `M${x} ${y}h1v1h-1zM${width - 1 - x} ${y}h1v1h-1z`;
      }
    }
  }
  const picture = svg(
    "svg",
    { class: "portrait", viewBox: "-1 -2 16 16", "aria-hidden": "true" },
    Object.entries(paths).map(([part, d]) => svg("path", { class: part, d })),
  );
  picture.style.setProperty("--hue", String(Math.floor(next() * 360)));
  return picture;
}

function torch(x: number): SVGElement {
  return svg(
    "g",
    { transform: `translate(${x} 58)` },
    svg("circle", { class: "halo", r: 22, cy: -6 }),
    svg("circle", { class: "halo", r: 13, cy: -6 }),
    svg("path", { class: "iron", d: "M-5 3h10l-2 5h-1.5l-.7 18h-1.6l-.7-18H-3z" }),
    svg("path", { class: "flame", d: "M0-17c4 5 7 8 7 12a7 7 0 0 1-14 0c0-3 2-4 3-7 1 2 1 3 2 3 1-2 2-4 2-8z" }),
  );
}

/** A stone doorway between two torches. It is open to the daylight, or barred. */
export function doorway(open: boolean): SVGElement {
  const opening = "M86 122V58a34 34 0 0 1 68 0v64z";
  return svg(
    "svg",
    { class: open ? "doorway open" : "doorway", viewBox: "0 0 240 136", "aria-hidden": "true" },
    torch(36),
    torch(204),
    svg("path", { class: "beyond", d: opening }),
    open
      ? svg("path", { class: "steps", d: "M86 122v-9h7v-9h6v-8h6v-7h30v7h6v8h6v9h7v9z" })
      : svg("path", { class: "bars", d: "M97 32v90M108.5 26v96M120 24v98M131.5 26v96M143 32v90M86 56h68M86 92h68" }),
    svg("path", { class: "arch", pathLength: 15, d: "M78 122V58a42 42 0 0 1 84 0v64" }),
    svg("path", { class: "stone", d: "M110 4h20l-4 23h-12zM62 123h116v5H62zM50 130h140v5H50z" }),
  );
}
