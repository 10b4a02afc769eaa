import { portrait } from "../art";
import { animate, fill, h, spoken } from "../dom";
import type { Foe, Prompt } from "../protocol";
import { chanceBadge } from "./doors";

type Standing = NonNullable<Prompt["state"]["foe"]>;

/** More hits or blows than this are shown as a number alone. */
const mostPips = 10;

function tally(style: string, label: string, left: number, atFirst: number): HTMLElement {
  const pips = Array.from({ length: atFirst <= mostPips ? atFirst : 0 }, (_, i) => h("i", i < left ? "" : "gone"));
  return h("div", style, h("dt", {}, label), h("dd", {}, h("strong", {}, String(left)), pips));
}

/** The monster that is being fought. It reels when it is hit, and lunges when it lands a blow. */
export class FoeCard {
  readonly element = h("section", { class: "panel foe", "aria-label": "The fight" });
  private last: { name: string; standing: Standing; hits: number; blows: number } | undefined;

  draw(foe: Foe | undefined, standing: Standing | undefined): void {
    if (!foe || !standing) {
      this.last = undefined;
      return;
    }
    const last = this.last?.name === foe.name && this.last.standing.round <= standing.round ? this.last : undefined;
    const hits = Math.max(last?.hits ?? 0, standing.hits_left);
    const blows = Math.max(last?.blows ?? 0, standing.blows_left);
    const picture = portrait(foe.name);
    const [move, warning] = foe.threat ?? [];
    fill(
      this.element,
      h("div", "likeness", picture),
      h("h2", {}, foe.name, spoken(", "), h("small", {}, `Rating ${standing.rating}`, foe.rounds && ` · Round ${standing.round}`)),
      foe.rounds &&
        h(
          "dl",
          "standing",
          tally("hits", "Hits to win", standing.hits_left, hits),
          tally("blows", "Blows to rout you", standing.blows_left, blows),
          h("div", {}, h("dt", {}, "By attacks alone"), h("dd", {}, chanceBadge(foe.chance))),
        ),
      foe.traits &&
        h(
          "ul",
          "traits",
          foe.traits.map((trait) => h("li", {}, trait)),
        ),
      move && h("p", { class: "threat", role: "status" }, move, warning && h("strong", "bad", ` ${warning}`)),
    );
    if (!last) {
      animate(picture, { scale: [0.4, 1], opacity: [0, 1] }, 300);
    } else if (standing.hits_left < last.standing.hits_left) {
      animate(picture, { rotate: ["0deg", "-14deg", "9deg", "-4deg", "0deg"], filter: ["brightness(3)", "none"] }, 450);
    } else if (standing.blows_left < last.standing.blows_left) {
      animate(picture, { scale: [1, 1.3, 1], translate: ["0", "0 8px", "0"] }, 350);
    }
    this.last = { name: foe.name, standing, hits, blows };
  }
}
