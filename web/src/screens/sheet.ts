import type { App } from "../app";
import { button, type Child, h } from "../dom";
import { icon } from "../icons";
import { languageMenu } from "../language_menu";
import type { Line } from "../protocol";
import { say } from "../say";
import { themeButton } from "../theme";
import { currentPlace } from "../workshop/tab";

/** The frame of a screen outside a game: a way back, a heading and one column. */
export function sheet(app: App, name: string, title: string, back: (() => Promise<void>) | undefined, ...content: Child[]): HTMLElement {
  return h(
    "main",
    `sheet ${name}`,
    h(
      "div",
      "corner",
      back && button("plain", app.does(back), icon("west"), say("Back")),
      currentPlace() === null && languageMenu(app),
      themeButton(),
    ),
    h("h1", {}, title),
    content,
  );
}

export function definitions(name: string, lines: Line[]): HTMLElement {
  return h(
    "dl",
    name,
    lines.map(({ label, text }) => h("div", {}, h("dt", {}, label), h("dd", {}, text))),
  );
}

/** The licence of the built-in pictures asks for this wherever they are used. */
export function credit(): HTMLElement {
  const link = (href: string, text: string) => h("a", { href, target: "_blank", rel: "noreferrer" }, text);
  const links = [
    link("https://game-icons.net/about.html#authors", "game-icons.net"),
    " · ",
    link("https://creativecommons.org/licenses/by/3.0/", "CC BY 3.0"),
  ];
  return h(
    "p",
    "faint credit",
    say("The built-in pictures are by Lorc, Delapouite and the other artists of game-icons.net, and are recoloured here."),
    " ",
    links,
  );
}
