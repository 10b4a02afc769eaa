import { button, type Child, h, spoken } from "../dom";
import { picture } from "../pictures";
import type { Door, Figure, Odds } from "../protocol";
import { say } from "../say";
import type { Send } from "./send";

export function chanceBadge(chance: Figure | undefined): Child {
  return chance && h("strong", `chance ${chance.tone}`, chance.text);
}

/** Lists the fights ahead. A door's chance is a button that explains it, and if the party can travel, its monster walks there. */
export function doorList(doors: Door[], canTravel: boolean, send: Send): Child {
  const card = ({ name, short, picture: key, chance, notes = [], weakTo, puzzle, go, why = "" }: Door) => {
    const content = [
      picture(key),
      h("span", { class: "name", "aria-hidden": "true" }, short),
      spoken(canTravel && go ? say("Go to {name}.", { name }) : name),
      weakTo && h("small", { "aria-hidden": "true" }, weakTo.join(", ")),
      spoken(notes.join("; ")),
      puzzle && h("span", "lock", picture(`puzzles.${puzzle}`)),
    ];
    const title = [name, ...notes].join("\n");
    const walk = canTravel && go && button({ class: "door", "data-answer": go, title }, () => send(go), content);
    const explain = button(
      { class: "why", "data-answer": why, title: say("Your chance by attacks alone. Why?") },
      () => send(why),
      chanceBadge(chance),
      spoken(` ${say("That is your chance against {name}. Why?", { name })}`),
    );
    return h("li", {}, walk || h("div", { class: "door", title }, content), chance && explain);
  };
  const heading = h("h2", {}, say("Behind the doors: what each is weak to, and your chance by attacks alone"));
  return [heading, h("ul", {}, doors.map(card))];
}

/** Shows the doors whose chances something would change, before and after. */
export function changes(doors: Door[], after: Odds[] = []): Child {
  const changed = after.flatMap(({ name, chance }, i) => {
    if (!chance?.tone) {
      return [];
    }
    const before = doors[i]?.chance?.text;
    const sentence = say("{name} {before} becomes {after}.", { name, before: before ?? "", after: chance.text });
    const drawn = [picture(doors[i]?.picture), h("span", "before", `${before} → `), h("strong", chance.tone, chance.text)];
    return h("span", { class: "change", title: sentence }, h("span", { "aria-hidden": "true" }, drawn), spoken(sentence));
  });
  return changed.length > 0 && h("span", "changes", changed);
}
