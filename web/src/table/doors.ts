import { button, type Child, h, spoken } from "../dom";
import type { Door, Figure, Odds } from "../protocol";
import type { Send } from "./send";

export function chanceBadge(chance: Figure | undefined): Child {
  return chance && h("strong", `chance ${chance.tone}`, chance.text);
}

/** Lists the fights ahead. A door's chance is a button that explains it, and if the party can travel, its name walks there. */
export function doorList(doors: Door[], canTravel: boolean, send: Send): Child {
  const row = ({ name, rating, chance, notes, go, why = "" }: Door) => {
    const content = [
      h("span", "rating", spoken("Rating "), String(rating)),
      h("span", "about", h("span", "name", name), notes && h("small", {}, notes.join("; "))),
    ];
    const walk = canTravel && go && button({ class: "door", "data-answer": go }, () => send(go), spoken("Go to "), content);
    const explain = button(
      { class: "why", "data-answer": why, title: "Why this chance?" },
      () => send(why),
      chanceBadge(chance),
      spoken(` against ${name}. Why?`),
    );
    return h("li", {}, walk || h("div", "door", content), chance && explain);
  };
  return [h("h2", {}, "Behind the doors", h("small", {}, "Your chance by attacks alone")), h("ul", {}, doors.map(row))];
}

/** Shows the doors whose chances something would change, before and after. */
export function changes(doors: Door[], after: Odds[] = []): Child {
  const changed = after.flatMap(({ name, chance }, i) => {
    const arrow = [h("span", { "aria-hidden": "true" }, " → "), spoken(" becomes ")];
    const before = h("span", "", doors[i]?.chance?.text);
    return chance?.tone ? h("span", "change", `${name} `, before, arrow, h("strong", chance.tone, chance.text), spoken(".")) : [];
  });
  return changed.length > 0 && h("span", "changes", changed);
}
