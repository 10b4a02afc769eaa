// Cards open over the table, for whatever is too long to stand beside a decision.

import { openDialog } from "../dialog";
import { button, type Child, h } from "../dom";
import { cover, picture } from "../pictures";
import type { Frame, News } from "../protocol";
import { say } from "../say";
import { paragraphs } from "./help";
import { newsLines } from "./log";

export class Cards {
  private dialog: HTMLDialogElement | undefined;

  constructor(private readonly table: HTMLElement) {}

  close(): void {
    this.dialog?.close();
    this.dialog?.remove();
  }

  aside(title: string, ...content: Child[]): void {
    const body = h("div", { class: "body", tabindex: 0 }, content);
    this.dialog = openDialog(this.table, "card", title, body);
    body.querySelector(".story > :last-child")?.scrollIntoView();
  }

  /** Shows the reply to a command such as look or why. */
  reply(replies: News[]): void {
    const text = replies.map(({ text }) => text).join("\n");
    this.aside(replies[0]?.kind === "why" ? say("Why this chance") : say("A closer look"), h("div", "reference", paragraphs(text)));
  }

  /** Tells the news by itself. A game's opening also introduces the party. */
  news(news: News[], { scene, callings = [] }: Frame, isOpening: boolean): void {
    const member = ({ id, label, text }: (typeof callings)[number]) => {
      const calling = scene?.status.gauges?.find(({ member }) => String(member) === id)?.calling;
      return h("li", {}, picture(`callings.${calling}`), h("p", {}, h("strong", {}, label), h("small", {}, text)));
    };
    const key = scene?.subject ?? scene?.state.foe?.picture;
    const likeness = isOpening ? cover() : key && picture(key);
    const goOn = button("primary go-on", () => this.close(), say("Go on"));
    const body = h(
      "div",
      { class: "body", tabindex: 0 },
      likeness && h("div", "banner lit", likeness),
      newsLines(news),
      isOpening && callings.length > 0 && h("ul", "company", callings.map(member)),
    );
    this.dialog = openDialog(this.table, "card told", isOpening ? say("How it begins") : say("What has happened"), body, goOn);
    goOn.focus();
  }
}
