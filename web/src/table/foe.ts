import { animate, fill, h, spoken } from "../dom";
import { hueOf, picture } from "../pictures";
import type { Foe, News } from "../protocol";
import { say } from "../say";
import { chanceBadge } from "./doors";

/** More hits or blows than this are shown as a number alone. */
const mostPips = 10;

function tally(style: string, label: string, left: number, atFirst = left): HTMLElement {
  const pips = Array.from({ length: atFirst <= mostPips ? atFirst : 0 }, (_, i) => h("i", i < left ? "" : "gone"));
  return h("div", style, h("dt", {}, label), h("dd", {}, h("strong", {}, String(left)), pips));
}

/** Shows a word for a moment over a picture. */
function flash(over: Element, style: string, word: string): void {
  const shown = h("span", { class: `flash ${style}`, "aria-hidden": "true" }, word);
  over.append(shown);
  void animate(shown, { opacity: [0, 1, 1, 0], scale: [0.5, 1.15, 1, 1], translate: ["0", "0", "0", "0 -1.5rem"] }, 900).then(() =>
    shown.remove(),
  );
}

/** The monster that is being fought. It reels when it is hit, and lunges when it lands a blow. */
export class FoeCard {
  readonly element = h("section", { class: "foe fitted", "aria-label": say("The fight"), tabindex: 0 });
  private last: Foe | undefined;

  draw(foe: Foe, news: News[]): void {
    const last = this.last?.title === foe.title && (this.last?.round ?? 0) <= foe.round ? this.last : undefined;
    const monster = h("div", "portrait", picture(foe.picture));
    const likeness = h("div", "likeness", foe.phase && h("div", "aura", picture(`boss_phases.${foe.phase}`)), monster);
    const notes = [...(foe.notes ?? []), ...(foe.lines ?? [])].map((note) => h("li", {}, note));
    const { rating, round } = foe;
    const rank = foe.rounds ? say("Rating {rating}, round {round}", { rating, round }) : say("Rating {rating}", { rating });
    this.element.style.setProperty("--hue", String(hueOf(foe.picture ?? "")));
    fill(
      this.element,
      h("h2", {}, foe.title, spoken(", "), h("small", {}, rank)),
      likeness,
      foe.rounds &&
        h(
          "dl",
          "standing",
          tally("hits", say("Hits to win"), foe.hits_left, foe.hitsAtFirst),
          tally("blows", say("Misses to lose"), foe.blows_left, foe.blowsAtFirst),
          h("div", {}, h("dt", {}, say("By attacks alone")), h("dd", {}, chanceBadge(foe.chance))),
        ),
      notes.length > 0 && h("ul", "traits", notes),
      foe.intent &&
        h(
          "p",
          { class: foe.warning ? "threat deadly" : "threat", role: "status" },
          foe.intent.text,
          foe.warning && h("strong", "bad", ` ${foe.warning}`),
        ),
    );
    if (!last) {
      void animate(monster, { scale: [0.4, 1], opacity: [0, 1] }, 350);
    } else if (foe.hits_left < last.hits_left) {
      void animate(monster, { rotate: ["0deg", "-14deg", "9deg", "-4deg", "0deg"], filter: ["brightness(3)", "none"] }, 500);
      flash(likeness, "good", say("Hit!"));
    } else if (news.some(({ kind }) => kind === "blow")) {
      void animate(monster, { scale: [1, 0.92, 1.35, 1], translate: ["0", "0 -4%", "0 10%", "0"] }, 500);
      void animate(this.element, { boxShadow: ["none", "inset 0 0 5rem var(--bad)", "none"] }, 600);
      flash(likeness, "bad", say("It strikes!"));
    } else if (news.some(({ kind }) => kind === "missed")) {
      void animate(monster, { translate: ["0", "12% 0", "0"] }, 400);
      flash(likeness, "notable", say("Miss"));
    }
    this.last = foe;
  }

  /** Takes the news of a scene with no monster. If that ends a fight, the last stroke is shown over the stage, and is in nobody's way. */
  finish(stage: HTMLElement, news: News[]): void {
    const outcome = news.find(({ kind }) => kind === "fight_won" || kind === "fight_lost");
    if (this.last && outcome) {
      const won = outcome.kind === "fight_won";
      const monster = h("div", "portrait", picture(this.last.picture));
      const finale = h("div", { class: "finale", "aria-hidden": "true" }, monster);
      stage.append(finale);
      flash(finale, won ? "good" : "bad", won ? say("Defeated!") : say("Routed!"));
      const fall = { rotate: ["0deg", "-10deg", "75deg"], translate: ["0", "0", "0 30%"], filter: ["brightness(3)", "grayscale(1)"] };
      void animate(monster, won ? fall : { scale: [1, 0.9, 2] }, 900);
      void animate(finale, { opacity: [1, 1, 1, 0] }, 900).then(() => finale.remove());
    }
    this.last = undefined;
  }
}
