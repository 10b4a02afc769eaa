// Pictures. A scene names each by a key, such as "monsters.x", and the look in force says what that key shows.
import { svg } from "./dom";
import type { Look } from "./protocol";

/** The side of the square that the built-in pictures are drawn in. */
const side = 512;

let outlines = new Map<string, string>();
let inForce: Look | undefined;

/** Takes the built-in pictures, as the build has packed them. */
export async function loadPictures(unpacked: ReadableStream): Promise<void> {
  outlines = new Map(Object.entries(await new Response(unpacked).json()));
}

export function usePictures(look: Look): void {
  inForce = look;
}

/** Draws a built-in picture, one of the look's files or an emoji. A file is only ever an image, so it can run no script and fetch nothing. */
export function drawing(name: string, style = "", look = inForce): SVGElement {
  const [file, outline] = [look?.files?.[name], outlines.get(name)];
  const content = file?.startsWith?.("data:image/")
    ? svg("image", { href: file, width: side, height: side })
    : outline
      ? svg("path", { d: outline })
      : svg("text", { x: side / 2, y: side / 2 }, name);
  return svg("svg", { class: `picture ${style}`, viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" }, content);
}

/** Draws the first of some keys that the look has a picture for. Failing that, it draws the default for the last one's kind, if there is one. */
export function picture(...keys: (string | undefined)[]): SVGElement | undefined {
  const wanted = keys.filter((key) => key !== undefined);
  const key = wanted.find((key) => inForce?.pictures?.[key]) ?? wanted.at(-1) ?? "";
  const [kind = ""] = key.split(".");
  const name = inForce?.pictures?.[key] ?? inForce?.defaults?.[kind];
  if (typeof name !== "string") {
    return undefined;
  }
  const drawn = drawing(name);
  drawn.dataset.kind = kind;
  if (kind === "monsters" || kind === "creatures") {
    drawn.style.setProperty("--hue", String(hueOf(key)));
  }
  return drawn;
}

/** Each monster has a hue of its own, which helps to tell them apart on a small map. */
export function hueOf(key: string): number {
  return [...key].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
}

export function cover(): SVGElement {
  return drawing(inForce?.theme?.cover ?? "", "cover");
}

/** The pictures that stand beside the cover. */
export function cast(): SVGElement[] {
  return (inForce?.cast ?? []).map((name) => drawing(name));
}
