// The colours and the type of the look in force, in light or in dark.

import { button } from "./dom";
import { icon } from "./icons";
import { hasDarkBackground, palette, type Theme } from "./palette";
import { cover, usePictures } from "./pictures";
import type { Look } from "./protocol";
import { say } from "./say";

const storageKey = "dungeon-escape theme";
const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

let worn: Look | undefined;
/** "light" or "dark" if the player has chosen one. */
let chosen: string | null = null;

/** Runs something that needs localStorage. If the browser refuses that, the choice lasts only as long as the tab. */
function remembering(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

export function restoreTheme(): void {
  remembering((storage) => {
    chosen = storage.getItem(storageKey);
    root.style.colorScheme = chosen ?? "";
  });
  systemIsDark.addEventListener("change", repaint);
}

/** Gives an element a theme's colours. Whatever is "lit" within it, such as the map, keeps the theme's own in light and in dark. */
export function paint(element: HTMLElement, theme: Theme, dark: boolean): void {
  for (const [prefix, colours] of Object.entries({ "": palette(theme, dark), "lit-": palette(theme, hasDarkBackground(theme)) })) {
    for (const [name, colour] of Object.entries(colours)) {
      element.style.setProperty(`--${prefix}${name}`, colour);
    }
  }
  element.style.colorScheme = dark ? "dark" : "light";
  element.dataset.font = theme.font;
}

/** The player's choice comes first. After that a look with colours of its own is shown as it was made, and any other follows the system. */
function isDark(): boolean {
  return chosen ? chosen === "dark" : worn?.ownColours ? hasDarkBackground(worn.theme) : systemIsDark.matches;
}

function repaint(): void {
  if (worn) {
    paint(root, worn.theme ?? {}, isDark());
  }
}

/** Puts a look in force. */
export function wear(look: Look | null | undefined): void {
  if (!look || look === worn) {
    return;
  }
  worn = look;
  usePictures(look);
  repaint();
  const emblem = cover();
  emblem.setAttribute("fill", root.style.getPropertyValue("--accent"));
  const address = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(emblem))}`;
  if (!emblem.querySelector("text")) {
    document.querySelector("link[rel=icon]")?.setAttribute("href", emblem.querySelector("image")?.getAttribute("href") ?? address);
  }
}

function switchTheme(): void {
  const other = isDark() ? "light" : "dark";
  chosen = other;
  repaint();
  remembering((storage) => storage.setItem(storageKey, other));
}

export function themeButton(): HTMLElement {
  const label = say("Switch between light and dark");
  return button({ class: "tool theme", "aria-label": label, title: label }, switchTheme, icon("theme"));
}
