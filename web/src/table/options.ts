import { button, type Child, capitalized, form, h } from "../dom";
import { icon } from "../icons";
import type { Amount, Door, Move, Option, Scene, Shelf } from "../protocol";
import { changes } from "./doors";
import type { Send } from "./send";

/** The order of the compass's buttons. */
const directions = ["west", "north", "south", "east"] as const;

/** Makes the controls that answer a prompt. An option is left out if the compass or a shelf stands for it. */
export function optionButtons(scene: Scene, shelves: Shelf[], send: Send): Child {
  const doors = scene.state.doors ?? [];
  const options = scene.options.filter(
    ({ id }) => !(scene.moves && id === "move") && !shelves.some((shelf) => shelf.selling && shelf.id === id),
  );
  const group = (name: string, retreat: boolean) => {
    const members = options.filter((option) => Boolean(option.retreat) === retreat);
    return members.map((option) => optionButton(name, option, doors, send));
  };
  const isDetailed = options.some((option) => (option.purpose && scene.id === "choose") || changes(doors, option.doors));
  return [
    h(
      "div",
      isDetailed ? "options detailed" : "options",
      scene.moves && compass(scene.moves, send),
      scene.amount && amountField(scene.amount, send),
      group("option", false),
    ),
    h("div", "retreats", group("option retreat", true)),
    scene.footnote && h("p", "faint", scene.footnote),
  ];
}

function optionButton(style: string, option: Option, doors: Door[], send: Send): HTMLElement {
  const { key } = option;
  const name = h("span", "name", capitalized(option.name));
  const press = () => {
    if (option.grave && !name.classList.contains("bad")) {
      name.classList.add("bad");
      name.textContent = `${capitalized(option.name)}? Press again`;
    } else {
      send(option.id);
    }
  };
  return button(
    { class: style, "data-answer": option.id, "data-key": key || undefined, "aria-keyshortcuts": key.length === 1 && key },
    press,
    key && h("kbd", { "aria-hidden": "true" }, key),
    h("span", "about", name, details(option), changes(doors, option.doors)),
    option.chance && h("strong", "odds", option.chance),
  );
}

export function details({ notes, purpose, warning }: Option): Child {
  return [
    purpose && h("small", {}, capitalized(purpose)),
    notes && h("small", {}, capitalized(notes.join(", "))),
    warning && h("small", {}, warning),
  ];
}

function compass(moves: Move[], send: Send): HTMLElement {
  const step = (way: (typeof directions)[number]) => {
    const line = moves.find((move) => move.way === way)?.answer ?? "";
    return button({ "data-answer": line, "data-way": way, "aria-label": `Go ${way}`, disabled: !line }, () => send(line), icon(way));
  };
  return h("div", "compass", directions.map(step));
}

function amountField({ most, step, suggested }: Amount, send: Send): HTMLElement {
  const field = h("input", { type: "number", min: 0, max: most, step, value: Math.min(most, suggested || step), "aria-label": "Amount" });
  return form("amount", () => send(field.value), field, h("button", { class: "primary", type: "submit" }, "OK"));
}
