import { button, type Child, h } from "./dom";
import { icon } from "./icons";
import { say } from "./say";

/** Opens a box over the screen. It is removed when it closes. */
export function openDialog(parent: HTMLElement, name: string, title: string, ...content: Child[]): HTMLDialogElement {
  const close = button({ class: "tool", "aria-label": say("Close") }, () => dialog.close(), icon("close"));
  const dialog = h("dialog", { class: name, "aria-label": title }, h("div", "caption", h("h2", {}, title), close), content);
  dialog.addEventListener("close", () => dialog.remove());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}
