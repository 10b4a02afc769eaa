import type { App } from "../app";
import { openDialog } from "../dialog";
import { button, type Child, capitalized, fill, h } from "../dom";

const controls = "this page";
const controlsText = `Everything can be clicked, and everything has a key.
  A click on the map, on a door or on a name under the map walks there. The arrow keys take one step.
  A click on a door's chance says what it is made of.
  The key shown on a button presses it.
  Any other letter starts a command. Tab completes it, the up arrow recalls earlier ones, and Escape leaves the line.
Download gives you the save as a file, which the terminal game opens too.`;

/** In the game's help, a line that starts with two spaces is an item of a list. */
function paragraphs(text: string): Child {
  return text.split("\n").map((line) => line.trim() && h("p", line.startsWith("  ") ? "item" : "", line.trim()));
}

export async function showHelp(app: App, parent: HTMLElement): Promise<void> {
  const first = await app.engine.call("help", "");
  const page = h("div", { class: "page", tabindex: 0, role: "region", "aria-live": "polite" });
  const turnTo = (topic: string, text: string) => {
    fill(page, paragraphs(text));
    page.scrollTop = 0;
    page.setAttribute("aria-label", capitalized(topic));
    for (const tab of tabs) {
      tab.setAttribute("aria-current", String(tab.value === topic));
    }
  };
  const tabs = first.topics.toSpliced(1, 0, controls).map((topic) => {
    const read = async () =>
      turnTo(topic, topic === controls ? `${controlsText}\n${app.library.promise}` : (await app.engine.call("help", topic)).text);
    return button({ class: "plain", value: topic }, app.does(read), capitalized(topic));
  });
  turnTo(first.topics[0] ?? "", first.text);
  openDialog(parent, "help", "Help", h("nav", { "aria-label": "Topics" }, tabs), page);
}
