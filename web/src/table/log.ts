import { fill, h } from "../dom";
import type { News } from "../protocol";

const mostEntries = 100;

export function newsLines(news: News[]): HTMLElement[] {
  return news.map(({ kind, text, tone }) => h("p", kind === "tip" ? "quiet" : tone, text));
}

/** What has just happened, which is shown above the question, and all that came before it. */
export class Log {
  readonly news = h("div", { class: "news", role: "log", "aria-label": "What has just happened", tabindex: 0 });
  private readonly entries = h("div", { class: "entries-so-far", tabindex: 0, role: "group", "aria-labelledby": "log-heading" });
  readonly earlier = h("section", "panel log", h("h2", { id: "log-heading" }, "The story so far"), this.entries);

  add(news: News[]): void {
    if (this.news.querySelector(":not(.quiet)")) {
      this.entries.append(h("div", {}, [...this.news.children]));
      if (this.entries.children.length > mostEntries) {
        this.entries.firstChild?.remove();
      }
    }
    fill(this.news, newsLines(news));
  }

  scroll(): void {
    this.entries.scrollTop = this.entries.scrollHeight;
    this.news.scrollTop = 0;
  }
}
