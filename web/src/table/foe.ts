import { portrait } from "../art";
import { animate, fill, h, spoken } from "../dom";
import type { Foe } from "../protocol";
import { chanceBadge } from "./doors";

/** More hits or blows than this are shown as a number alone. */
const mostPips = 10;

function tally(style: string, label: string, left: number, atFirst: number): HTMLElement {
  const pips = Array.from({ length: atFirst <= mostPips ? atFirst : 0 }, (_, i) => h("i", i < left ? "" : "gone"));
  return h("div", style, h("dt", {}, label), h("dd", {}, h("strong", {}, String(left)), pips));
}

/** The monster that is being fought. It reels when it is hit, and lunges when it lands a blow. */
export class FoeCard {
  readonly element = h("section", { class: "panel foe", "aria-label": "The fight" });
  private last: { foe: Foe; hits: number; blows: number } | undefined;

  draw(foe: Foe | undefined): void {
    if (!foe) {
      this.last = undefined;
      return;
    }
    const last = this.last && this.last.foe.title === foe.title && this.last.foe.round <= foe.round ? this.last : undefined;
    const hits = Math.max(last?.hits ?? 0, foe.hits_left);
    const blows = Math.max(last?.blows ?? 0, foe.blows_left);
    const picture = portrait(foe.title ?? foe.name);
    const notes = [...(foe.notes ?? []), ...(foe.lines ?? [])];
    fill(
      this.element,
      h("div", "likeness", picture),
      h("h2", {}, foe.title, spoken(", "), h("small", {}, `Rating ${foe.rating}`, foe.rounds && ` · Round ${foe.round}`)),
      foe.rounds &&
        h(
          "dl",
          "standing",
          tally("hits", "Hits to win", foe.hits_left, hits),
          tally("blows", "Blows to rout you", foe.blows_left, blows),
          h("div", {}, h("dt", {}, "By attacks alone"), h("dd", {}, chanceBadge(foe.chance))),
        ),
      notes.length > 0 &&
        h(
          "ul",
          "traits",
          notes.map((note) => h("li", {}, note)),
        ),
      foe.intent && h("p", { class: "threat", role: "status" }, foe.intent.text, foe.warning && h("strong", "bad", ` ${foe.warning}`)),
    );
    if (!last) {
      animate(picture, { scale: [0.4, 1], opacity: [0, 1] }, 300);
    } else if (foe.hits_left < last.foe.hits_left) {
      animate(picture, { rotate: ["0deg", "-14deg", "9deg", "-4deg", "0deg"], filter: ["brightness(3)", "none"] }, 450);
    } else if (foe.blows_left < last.foe.blows_left) {
      animate(picture, { scale: [1, 1.3, 1], translate: ["0", "0 8px", "0"] }, 350);
    }
    this.last = { foe, hits, blows };
  }
}
