import { fill, h } from "../dom";
import type { GameEvent } from "../protocol";

const mostEntries = 100;

/** The kinds of event that are set in a style of their own. */
const tones = {
  bad: "error warning member_lost script_error starving anger_warning fight_lost cookware_broke",
  good: "fight_won room_cleared exit_unlocked found_key found_treasure key_dropped npc_won revived",
  notable: "monster misfortune boss_phase odds_moved",
  quiet: "moved tip taken mods",
  reference: "help odds look status inventory map why",
};

function toneOf(kind: string): string {
  return Object.entries(tones).find(([, kinds]) => kinds.split(" ").includes(kind))?.[0] ?? "";
}

/** Makes a paragraph of each event, except that the steps of a journey share one. */
export function eventLines(events: GameEvent[]): HTMLElement[] {
  const lines: HTMLElement[] = [];
  let steps = 0;
  for (const [i, { kind, text }] of events.entries()) {
    steps = kind === "moved" ? steps + 1 : 0;
    if (steps === 0 || events[i + 1]?.kind !== "moved") {
      lines.push(h("p", toneOf(kind), steps > 1 ? `You walk ${steps} steps.` : text));
    }
  }
  return lines;
}

/** What has just happened, which is shown above the question, and all that came before it. */
export class Log {
  readonly news = h("div", { class: "news", role: "log", "aria-label": "What has just happened", tabindex: 0 });
  private readonly entries = h("div", { class: "entries-so-far", tabindex: 0, role: "group", "aria-labelledby": "log-heading" });
  readonly earlier = h("section", "panel log", h("h2", { id: "log-heading" }, "The story so far"), this.entries);

  add(events: GameEvent[]): void {
    if (this.news.querySelector(":not(.quiet)")) {
      this.entries.append(h("div", {}, [...this.news.children]));
      if (this.entries.children.length > mostEntries) {
        this.entries.firstChild?.remove();
      }
    }
    fill(this.news, eventLines(events));
  }

  scroll(): void {
    this.entries.scrollTop = this.entries.scrollHeight;
    this.news.scrollTop = 0;
  }
}
