// Notices are the page's own messages. They stand above every screen.
import { button, byId, h } from "./dom";
import { icon } from "./icons";

export type Topic = "error" | "storage" | "slow";

export function dismiss(topic: Topic): void {
  byId("notices").querySelector(`.${topic}`)?.remove();
}

/** Shows a notice, in place of any on the same topic. */
export function notify(topic: Topic, text: string, action?: { label: string; act: () => void }): void {
  dismiss(topic);
  byId("notices").append(
    h(
      "div",
      `notice ${topic}`,
      h("p", { tabindex: topic === "error" && 0 }, text),
      action && button("plain", action.act, action.label),
      button({ class: "tool", "aria-label": "Dismiss" }, () => dismiss(topic), icon("close")),
    ),
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
