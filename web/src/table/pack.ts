// What the party holds, and the rest of its status.
import { button, type Child, h } from "../dom";
import { picture } from "../pictures";
import type { Line, Thing } from "../protocol";
import type { Send } from "./send";

export function countList(counts: Line[]): Child {
  const count = ({ id, label, text }: Line) =>
    h("div", { title: label }, h("dt", {}, picture(id), h("span", {}, label)), h("dd", {}, text));
  return counts.length > 0 && h("dl", "counts", counts.map(count));
}

/** Shows the lines of the status that list things. Each thing is a button that describes it. */
export function packList(lines: Line[], things: Thing[], send: Send): Child {
  const chip = ({ picture: key, name, count, look }: Thing) =>
    button({ class: "thing", "data-answer": look }, () => send(look), picture(key), h("span", {}, count > 1 ? `${name} ×${count}` : name));
  return lines.map(({ id, label }) => {
    const held = things.filter(({ group }) => group === id);
    return held.length > 0 && h("div", "holding", h("h2", {}, label), h("div", {}, held.map(chip)));
  });
}
