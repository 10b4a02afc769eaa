import { button, capitalized, h, spoken, update } from "../dom";
import { picture } from "../pictures";
import type { Door, Goods, Shelf } from "../protocol";
import { say } from "../say";
import { changes } from "./doors";
import { details } from "./options";
import type { Send } from "./send";

/** Where there is no room for the whole stock, shelves share a page until it has more goods than this. */
const goodsToAPage = 6;

function pagesOf(shelves: Shelf[]): Shelf[][] {
  const pages: Shelf[][] = [];
  for (const shelf of shelves) {
    const last = pages.at(-1);
    if (last && !shelf.selling && [...last, shelf].flatMap(({ goods }) => goods).length <= goodsToAPage) {
      last.push(shelf);
    } else {
      pages.push([shelf]);
    }
  }
  return pages;
}

/** A merchant's whole stock. A click buys or sells the least that can be, and some goods have a second button for a lot. */
export class Shop {
  readonly element = h("section", { class: "shop fitted", "aria-label": say("The merchant's goods"), tabindex: 0 });
  /** The id of a shelf on the page that is open. */
  private open = "";

  constructor(
    private readonly send: Send,
    private readonly onTurningPage: () => void,
  ) {}

  draw(shelves: Shelf[], doors: Door[]): void {
    const pages = pagesOf(shelves);
    const holding = (wanted: (shelf: Shelf) => boolean) => pages.find((page) => page.some(wanted));
    const movesAChance = ({ goods }: Shelf) => goods.some((ware) => changes(doors, ware.doors));
    const current = holding(({ id }) => id === this.open) ?? holding((shelf) => !shelf.selling && movesAChance(shelf)) ?? pages[0];
    this.open = current?.[0]?.id ?? "";
    const tabs = pages.map((page) => {
      const turn = () => {
        this.open = page[0]?.id ?? "";
        this.draw(shelves, doors);
        this.onTurningPage();
        this.element.querySelector<HTMLElement>("[aria-current=true]")?.focus();
      };
      return button(
        { "aria-current": String(page === current) },
        turn,
        page.map(({ name }) => h("span", {}, name)),
      );
    });
    const shelf = ({ name, selling, goods }: Shelf, isOpen: boolean) => {
      const wares = goods.map((ware) => this.card(ware, selling, doors));
      return h("div", ["shelf", isOpen && "open", selling && "selling"].filter(Boolean).join(" "), h("h2", {}, name), wares);
    };
    // The tabs know the stock that they were drawn with, so they are always made anew.
    this.element.querySelector("nav")?.replaceChildren();
    update(
      this.element,
      h("nav", { "aria-label": say("Shelves") }, tabs),
      h(
        "div",
        "shelves",
        pages.flatMap((page) => page.map((one) => shelf(one, page === current))),
      ),
    );
  }

  private card({ answer = "", count = 1, held, lot, ...ware }: Goods, selling: boolean, doors: Door[]): HTMLElement {
    const name = count > 1 ? `${count} ${ware.name}` : ware.name;
    const price = (gold = 0) =>
      h("strong", { class: "price", "aria-hidden": "true" }, selling ? `+${gold}` : String(gold), picture("gold"));
    const deal = { name, count: ware.price ?? 0 };
    const one = button(
      { class: "ware", "data-answer": answer || undefined, disabled: !answer, title: ware.purpose },
      () => this.send(answer),
      spoken(selling ? say("Sell {name} for {count} gold.", deal) : say("Buy {name} for {count} gold.", deal)),
      h(
        "span",
        "sample",
        picture(ware.picture),
        held !== undefined &&
          h("span", "held", spoken(say("You have {held}.", { held })), h("span", { "aria-hidden": "true" }, String(held))),
      ),
      h("span", "about", h("span", { class: "name", "aria-hidden": "true" }, capitalized(name)), details(ware), changes(doors, ware.doors)),
      price(ware.price),
    );
    const several =
      lot &&
      button(
        { class: "lot", "data-answer": lot.answer },
        () => this.send(lot.answer),
        spoken(say("Buy {name} for {count} gold.", { name: `${lot.count} ${ware.name}`, count: lot.price })),
        h("span", { "aria-hidden": "true" }, `×${lot.count}`),
        price(lot.price),
      );
    return h("div", "deal", one, several);
  }
}
