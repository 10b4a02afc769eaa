// Notices are the page's own messages. They stand above every screen.

import { button, byId, h } from "./dom";
import { icon } from "./icons";
import { say } from "./say";

export type Topic = "error" | "news" | "storage" | "project" | "slow";

/** These notices cannot be closed, since they hold the only way to save a game or a project, or to get out of a script. */
const lasting: Topic[] = ["storage", "project", "slow"];

interface Action {
  label: string;
  act: () => void;
}

/** An error whose notice offers something to do about it. */
export class Setback extends Error {
  constructor(
    message: string,
    readonly action: Action,
  ) {
    super(message);
  }
}

export function dismiss(topic: Topic): void {
  byId("notices").querySelector(`.${topic}`)?.remove();
}

/** Shows a notice, in place of any on the same topic. */
export function notify(topic: Topic, text: string, action?: Action): void {
  if (lasting.includes(topic) && byId("notices").querySelector(`.${topic} p`)?.textContent === text) {
    return; // so that a screen reader does not say it again
  }
  dismiss(topic);
  byId("notices").append(
    h(
      "div",
      `notice ${topic}`,
      h("p", { tabindex: topic === "error" && 0 }, text),
      action && button("plain", action.act, action.label),
      !lasting.includes(topic) && button({ class: "tool", "aria-label": say("Dismiss") }, () => dismiss(topic), icon("close")),
    ),
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
