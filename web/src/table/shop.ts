import { button, capitalized, h, spoken } from "../dom";
import type { Door, Shelf, Ware } from "../protocol";
import { changes } from "./doors";
import { details } from "./options";
import type { Send } from "./table";

/** Lays out a merchant's whole stock. Each click buys or sells the least that can be. */
export function shopShelves(shelves: Shelf[], doors: Door[], send: Send): HTMLElement[] {
  const card = (ware: Ware, selling: boolean) =>
    button(
      { class: "ware", "data-answer": ware.answer || undefined, disabled: !ware.answer },
      () => send(ware.answer),
      h(
        "span",
        "deal",
        h("span", "name", spoken(selling ? "Sell " : "Buy "), capitalized(ware.count > 1 ? `${ware.count} ${ware.name}` : ware.name)),
        h("strong", "price", `${selling ? "+" : ""}${ware.gold}`, spoken(" gold.")),
      ),
      details(ware),
      ware.held > 0 && h("span", "held", `You have ${ware.held}`),
      changes(doors, ware.after),
    );
  return shelves.map(({ name, selling, wares }) =>
    h(
      "div",
      "shelf",
      h("h2", {}, name),
      h(
        "div",
        "wares",
        wares.map((ware) => card(ware, selling)),
      ),
    ),
  );
}
