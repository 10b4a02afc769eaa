import { button } from "./dom";
import { icon } from "./icons";

const storageKey = "dungeon-escape theme";
const root = document.documentElement;

/** Runs something that needs localStorage. If the browser refuses that, the theme lasts only as long as the tab. */
function remembering(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

export function restoreTheme(): void {
  remembering((storage) => {
    root.style.colorScheme = storage.getItem(storageKey) ?? "";
  });
}

function switchTheme(): void {
  const isDark = root.style.colorScheme ? root.style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.style.colorScheme = isDark ? "light" : "dark";
  remembering((storage) => storage.setItem(storageKey, root.style.colorScheme));
}

export function themeButton(): HTMLElement {
  const label = "Switch between light and dark";
  return button({ class: "tool theme", "aria-label": label, title: label }, switchTheme, icon("theme"));
}
