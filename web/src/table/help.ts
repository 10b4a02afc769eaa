import type { App } from "../app";
import { openDialog } from "../dialog";
import { button, type Child, capitalized, fill, h } from "../dom";
import { languageMenu } from "../language_menu";
import type { GameMap, Tile } from "../protocol";
import { say } from "../say";
import { symbolOf } from "./map";

const controls = "this page";

function controlsText(): string {
  const items = [
    say("A click on the map, on a monster above it or on a place below it walks there. The arrow keys and w a s d take one step."),
    say("A click on a monster's chance says what it is made of. A click on a member or on something in the pack describes it."),
    say("A small picture on a monster's card shows the puzzle that its door sets."),
    say("The key shown on a button presses it."),
    say("A slash starts a command. Tab completes it, the up arrow recalls earlier ones, and Escape leaves the line."),
  ];
  return [
    say("Everything can be clicked, and everything has a key."),
    ...items.map((item) => `  ${item}`),
    say("Download gives you the save as a file, which the terminal game opens too."),
  ].join("\n");
}

/** The key to the map, with the pictures that it draws. */
function legend({ tiles }: GameMap): Child {
  const named = new Map(tiles.filter(({ name }) => name).map((tile) => [tile.picture, tile]));
  const entry = (tile: Tile) =>
    tile.look === "door"
      ? h("li", {}, symbolOf(tile), say("A room. Its door shows its monster, if that is known."))
      : h("li", {}, symbolOf(tile), capitalized(tile.name));
  return h("ul", "legend lit", [...named.values()].map(entry));
}

/** In the game's help, a line that starts with two spaces is an item of a list. */
export function paragraphs(text: string): Child {
  return text.split("\n").map((line) => line.trim() && h("p", line.startsWith("  ") ? "item" : "", line.trim()));
}

export async function showHelp(app: App, parent: HTMLElement, map?: GameMap): Promise<void> {
  const first = await app.engine.call("help", "");
  const page = h("div", { class: "page", tabindex: 0, role: "region", "aria-live": "polite" });
  const nameOf = (topic: string) =>
    topic === controls ? say("This page") : capitalized(first.names[first.topics.indexOf(topic)] ?? topic);
  const turnTo = (topic: string, text: string) => {
    fill(page, paragraphs(text), topic === controls && map && legend(map));
    page.scrollTop = 0;
    page.setAttribute("aria-label", nameOf(topic));
    for (const tab of tabs) {
      tab.setAttribute("aria-current", String(tab.value === topic));
    }
  };
  const tabs = first.topics.toSpliced(1, 0, controls).map((topic) => {
    const read = async () =>
      turnTo(topic, topic === controls ? `${controlsText()}\n${app.library.promise}` : (await app.engine.call("help", topic)).text);
    return button({ class: "plain", value: topic }, app.does(read), nameOf(topic));
  });
  turnTo(first.topics[0] ?? "", first.text);
  const dialog = openDialog(parent, "help", say("Help"), h("nav", { "aria-label": say("Topics") }, tabs), page);
  // The header has no room for this on a phone.
  if (app.sitting) {
    dialog.querySelector(".caption h2")?.after(languageMenu(app));
  }
}
