import { button, type Child, h, spoken } from "../dom";
import type { Door } from "../protocol";
import type { Send } from "./table";

/** Rounds down, as the terminal does, so that a chance is never shown as a certainty. */
export function percent(chance: number): string {
  return `${Math.floor(chance + 1e-9)}%`;
}

export function chanceBadge(chance: number, partial = false): HTMLElement {
  const tone = chance >= 70 ? "good" : chance >= 35 ? "notable" : "bad";
  return h("strong", `chance ${tone}`, percent(chance), partial && "?");
}

/** Lists the fights ahead. A door's chance is a button that explains it, and if the party can travel, its name walks there. */
export function doorList(doors: Door[], canTravel: boolean, send: Send): Child {
  const row = ({ name, rating, chance, partial, traits, position }: Door) => {
    const content = [
      h("span", "rating", spoken("Rating "), String(rating)),
      h("span", "about", h("span", "name", name), traits && h("small", {}, traits.join("; "))),
    ];
    const [go, why] = [`go ${position?.join(" ")}`, `/why ${name}`];
    const walk = canTravel && position && button({ class: "door", "data-answer": go }, () => send(go), spoken("Go to "), content);
    const explain = button(
      { class: "why", "data-answer": why, title: "Why this chance?" },
      () => send(why),
      chanceBadge(chance, partial),
      spoken(` against ${name}. Why?`),
    );
    return h("li", {}, walk || h("div", "door", content), explain);
  };
  return [h("h2", {}, "Behind the doors", h("small", {}, "Your chance by attacks alone")), h("ul", {}, doors.map(row))];
}

/** Shows the doors whose chances something would change, before and after. */
export function changes(doors: Door[], after: number[] | undefined): Child {
  const changed = doors.flatMap(({ name, chance }, i) => {
    const then = after?.[i] ?? chance;
    const arrow = [h("span", { "aria-hidden": "true" }, " → "), spoken(" becomes ")];
    const shown = h(
      "span",
      "change",
      `${name} `,
      h("span", "", percent(chance)),
      arrow,
      h("strong", then > chance ? "good" : "bad", percent(then)),
      spoken("."),
    );
    return percent(then) === percent(chance) ? [] : [shown];
  });
  return changed.length > 0 && h("span", "changes", changed);
}
