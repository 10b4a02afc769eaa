// Every element is made here, from text and other elements. Nothing is ever parsed as HTML, so users' text stays text.
import { say } from "./say";

export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | undefined>;

function nodes(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? nodes(child) : child ? [child] : []));
}

function furnish<E extends Element>(element: E, attributes: Attributes | string, children: Child[]): E {
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes || undefined } : attributes)) {
    if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/** Makes an element. A string in place of the attributes is its class. */
export function h<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Attributes | string = {}, ...children: Child[]) {
  return furnish(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(tag: Tag, attributes: Attributes | string = {}, ...children: Child[]) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(attributes: Attributes | string, act: () => void, ...children: Child[]): HTMLButtonElement {
  const element = h("button", attributes, children);
  element.type = "button";
  element.addEventListener("click", () => act());
  return element;
}

export function form(attributes: Attributes | string, submit: () => void, ...children: Child[]): HTMLFormElement {
  const element = h("form", attributes, children);
  // A frame that allows no forms fires no submit event, but Enter still clicks the form's first submit button.
  element.querySelector("[type=submit]")?.addEventListener("click", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** Replaces what an element holds. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...nodes(children));
}

/**
 * Like fill, but keeps each child that has not changed, which saves laying it out again. A kept child keeps its old
 * listeners, so this is only for elements whose attributes say what they do.
 */
export function update(element: Element, ...children: Child[]): void {
  const wanted = nodes(children).map((child) => (typeof child === "string" ? new Text(child) : child));
  const present = [...element.childNodes];
  for (const [i, old] of present.entries()) {
    const node = wanted[i];
    if (!node) {
      old.remove();
    } else if (!old.isEqualNode(node)) {
      old.replaceWith(node);
    }
  }
  element.append(...wanted.slice(present.length));
}

/** Text that only a screen reader is given. */
export function spoken(text: string): HTMLElement {
  return h("span", "spoken", text);
}

export function capitalized(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) {
    throw new Error(say('This page has lost its "{part}". Get a fresh copy of it.', { part: id }));
  }
  return element;
}

/** Plays a short animation, unless the player has asked for less motion, and returns when it is over. */
export async function animate(element: Element, keyframes: PropertyIndexedKeyframes, milliseconds: number): Promise<void> {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    await element.animate(keyframes, { duration: milliseconds, easing: "ease-out" }).finished.catch(() => {});
  }
}

/** Whether the page is shown inside another, which may forbid downloads and scrolling. */
export const isFramed = self !== top;

/** The element that scrolls the whole page. A frame may forbid scrolling its window, so there the body does. */
export function scroller(): Element {
  return isFramed ? document.body : document.documentElement;
}

export function download(name: string, content: BlobPart): void {
  const address = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
