import { button, capitalized, h, spoken } from "../dom";
import type { Door, Goods, Shelf } from "../protocol";
import { changes } from "./doors";
import { details } from "./options";
import type { Send } from "./send";

/** Lays out a merchant's whole stock. Each click buys or sells the least that can be. */
export function shopShelves(shelves: Shelf[], doors: Door[], send: Send): HTMLElement[] {
  const card = ({ answer = "", count = 1, held, ...ware }: Goods, selling: boolean) =>
    button(
      { class: "ware", "data-answer": answer || undefined, disabled: !answer },
      () => send(answer),
      h(
        "span",
        "deal",
        h("span", "name", spoken(selling ? "Sell " : "Buy "), capitalized(count > 1 ? `${count} ${ware.name}` : ware.name)),
        h("strong", "price", `${selling ? "+" : ""}${ware.price}`, spoken(" gold.")),
      ),
      details(ware),
      held !== undefined && h("span", "held", `You have ${held}`),
      changes(doors, ware.doors),
    );
  return shelves.map(({ name, selling, goods }) =>
    h(
      "div",
      "shelf",
      h("h2", {}, name),
      h(
        "div",
        "wares",
        goods.map((ware) => card(ware, selling)),
      ),
    ),
  );
}
