// What the workshop knows of its tab: the page itself, where in the workshop it is, and what is dropped on it.
import { filesOf, type Given } from "./given";

/** The page as it was before any script changed it, which is what a published page is made from. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

/** Returns the plain page in two parts. A publication goes in the first. */
export function plainPage(): [start: string, rest: string] {
  const copy = pristine.cloneNode(true) as HTMLElement;
  copy.querySelector("#publication")?.replaceChildren();
  const text = `<!doctype html>\n${copy.outerHTML}\n`;
  const end = text.indexOf("<", text.indexOf('id="publication"'));
  return [text.slice(0, end), text.slice(end)];
}

/** The key of the project that this tab has open, another word for another of the workshop's screens, or null outside it. */
let place: string | null = null;
let leave = () => {};

/** Notes where in the workshop this tab is, so that the end of a game leads back there. Left is called when the tab moves on. */
export function setPlace(next: string | null, left?: () => void): void {
  if (next !== place) {
    leave();
    leave = () => {};
  }
  place = next;
  leave = left ?? leave;
}

export function currentPlace(): string | null {
  return place;
}

/** Takes dropped files before the rest of the page does, if wants accepts their names. */
export function takeDrops(wants: (names: string[]) => boolean, take: (files: Promise<Given[]>) => void, signal?: AbortSignal): void {
  const drop = (event: DragEvent) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    const names = items.map((item) => (item.webkitGetAsEntry()?.isDirectory ? "/" : (item.getAsFile()?.name ?? "")));
    if (items.length > 0 && wants(names)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      document.body.classList.remove("dropping");
      take(filesOf(items));
    }
  };
  addEventListener("drop", drop, { capture: true, signal });
}
