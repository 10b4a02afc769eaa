import { h, svg } from "../dom";
import type { Point, Review } from "../protocol";
import { say } from "../say";

/** Draws a review's curve, with a numbered mark at each costly moment. Its words are HTML, so that they keep their size at any width. */
export function chart({ curve, moments, caption }: Review): HTMLElement | false {
  const [first, last] = [curve[0], curve.at(-1)];
  if (!first || !last || first === last) {
    return false;
  }
  const x = (at: number) => (100 * (at - first.at)) / Math.max(1, last.at - first.at);
  const y = (chance: number) => 100 - Math.max(0, Math.min(chance, 100));
  const points = (list: Point[], margins: number) => list.map((p) => `${x(p.at)},${y(p.chance + margins * p.margin)}`).join(" ");
  const placed = (style: string, text: string, left: number, top: number) => {
    const element = h("span", style, text);
    Object.assign(element.style, { left: `${left}%`, top: `${top}%` });
    return element;
  };
  const chanceAt = (at: number) => {
    const [before, after] = [curve.findLast((p) => p.at <= at) ?? first, curve.find((p) => p.at >= at) ?? last];
    return before.chance + ((after.chance - before.chance) * (at - before.at)) / Math.max(1, after.at - before.at);
  };
  const inWords = curve.filter((_, i) => i % Math.ceil(curve.length / 8) === 0 || i === curve.length - 1);
  return h(
    "figure",
    "panel chart",
    h(
      "div",
      {
        class: "plot",
        role: "img",
        "aria-label": inWords.map((p) => say("{chance}% at turn {turn}", { chance: Math.round(p.chance), turn: p.turn })).join(", "),
      },
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svg("path", { class: "grid", d: "M0 0h100M0 25h100M0 50h100M0 75h100M0 100h100" }),
        svg("polygon", { points: `${points(curve, 1)} ${points(curve.toReversed(), -1)}` }),
        svg("polyline", { points: points(curve, 0) }),
      ),
      [0, 50, 100].map((chance) => placed("level", `${chance}%`, 0, y(chance))),
      placed("start", say("Turn {turn}", { turn: first.turn }), 0, 100),
      placed("finish", say("Turn {turn}", { turn: last.turn }), 100, 100),
      moments.map(({ at }, i) => placed("number", String(i + 1), x(at), y(chanceAt(at)))).reverse(),
    ),
    h("figcaption", "faint", say("{caption}. The band is its 95% interval.", { caption: caption ?? "" })),
  );
}
