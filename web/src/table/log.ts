import { fill, h } from "../dom";
import { picture } from "../pictures";
import type { News } from "../protocol";
import { say } from "../say";

const mostEntries = 100;

export function newsLines(news: News[]): HTMLElement[] {
  return news.map(({ kind, text, tone, picture: key }) => h("p", kind === "tip" ? "quiet tip" : tone, key && picture(key), text));
}

/** Draws entries of the story, without what a player may skip. */
export function storyLines(entries: News[][]): HTMLElement[] {
  const worthKeeping = entries.map((news) => news.filter(({ kind, tone }) => tone !== "quiet" && kind !== "tip" && kind !== "odds_moved"));
  return worthKeeping.filter((news) => news.length > 0).map((news) => h("div", {}, newsLines(news)));
}

/** What has just happened, which is shown above the question, and all that came before it. */
export class Log {
  readonly news = h("div", { class: "news fitted", role: "log", "aria-label": say("What has just happened"), tabindex: 0 });
  readonly earlier = h("div", { class: "log story", tabindex: 0, role: "group", "aria-label": say("The story so far") });
  /** The last entry is the news. */
  entries: News[][] = [];

  add(news: News[]): void {
    const last = storyLines(this.entries.slice(-1));
    this.earlier.append(...last);
    if (this.earlier.children.length > mostEntries) {
      this.earlier.firstChild?.remove();
    }
    this.entries = [...this.entries.slice(-mostEntries, last.length > 0 ? undefined : -1), news];
    fill(this.news, newsLines(news));
  }

  scroll(): void {
    this.earlier.scrollTop = this.earlier.scrollHeight;
    this.news.scrollTop = 0;
  }
}
