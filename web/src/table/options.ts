import { button, type Child, capitalized, form, h } from "../dom";
import { icon } from "../icons";
import { picture } from "../pictures";
import type { Amount, Door, Move, Option, Scene, Shelf } from "../protocol";
import { say } from "../say";
import { changes } from "./doors";
import { keypad } from "./keypad";
import type { Send } from "./send";

/** The order of the compass's buttons. */
const directions = ["west", "north", "south", "east"] as const;

/** Options with more letters than this get a whole row each. */
const longestBrief = 30;

/** Makes the controls that answer a prompt. An option is left out if the compass or a shelf stands for it. */
export function optionButtons(scene: Scene, shelves: Shelf[], send: Send, field: HTMLInputElement): Child {
  if (scene.freeText) {
    return aidsFor(scene, send, field);
  }
  const doors = scene.state.doors ?? [];
  const options = scene.options.filter(({ id }) => !(scene.moves && id === "move") && !shelves.some((shelf) => shelf.id === id));
  const group = (style: string, retreat: boolean) =>
    options.filter((option) => Boolean(option.retreat) === retreat).map((option) => optionButton(style, option, doors, send));
  const isWordy = ({ name, purpose = "", doors: after }: Option) => (name + purpose).length > longestBrief || changes(doors, after);
  return [
    h(
      "div",
      scene.id !== "fight" && scene.id !== "action" && options.some(isWordy) ? "options detailed" : "options",
      scene.moves && compass(scene.moves, send),
      scene.amount && amountField(scene.amount, send),
      group("option", false),
      group("option retreat", true),
    ),
    scene.footnote && !shelves.length && h("p", "faint", scene.footnote),
  ];
}

/** Makes the buttons of a question whose answer is typed. If its script offers none, it still gets keys and a way out. */
function aidsFor({ id, aids = {} }: Scene, send: Send, field: HTMLInputElement): Child {
  const offer = (style: string, line: string, label: string) => button({ class: style, "data-answer": line }, () => send(line), label);
  if (id === "name") {
    return offer("primary any-names", "", say("Any names will do"));
  }
  const { answer, label } = aids.way_out ?? { answer: "I don't know", label: say("I don't know") };
  return [(aids.keys || !aids.way_out) && keypad(aids, field), (aids.way_out || !aids.keys) && offer("way-out", answer, label)];
}

function optionButton(style: string, option: Option, doors: Door[], send: Send): HTMLElement {
  const { key } = option;
  const name = h("span", "name", capitalized(option.name));
  const press = () => {
    if (option.grave && !name.classList.contains("bad")) {
      name.classList.add("bad");
      name.textContent = say("{option}? Press again", { option: capitalized(option.name) });
    } else {
      send(option.id);
    }
  };
  return button(
    {
      class: style,
      "data-answer": option.id,
      "data-key": key || undefined,
      "aria-keyshortcuts": key.length === 1 && key,
      title: option.purpose,
    },
    press,
    picture(option.picture, `options.${option.id}`, option.picture),
    h(
      "span",
      "about",
      h("span", "deed", name, option.chance && h("strong", "odds", option.chance)),
      details(option),
      changes(doors, option.doors),
    ),
    key && h("kbd", { "aria-hidden": "true" }, key),
  );
}

export function details({ notes, purpose, warning }: Option): Child {
  return [
    purpose && h("small", "purpose", capitalized(purpose)),
    notes && h("small", {}, capitalized(notes.join(", "))),
    warning && h("small", "bad", warning),
  ];
}

function compass(moves: Move[], send: Send): HTMLElement {
  const labels = { west: say("Go west"), north: say("Go north"), south: say("Go south"), east: say("Go east") };
  const step = (way: (typeof directions)[number]) => {
    const line = moves.find((move) => move.way === way)?.answer ?? "";
    return button({ "data-answer": line, "data-way": way, "aria-label": labels[way], disabled: !line }, () => send(line), icon(way));
  };
  return h("div", { class: "compass", "data-repeats": true }, directions.map(step));
}

function amountField({ most, step, suggested }: Amount, send: Send): HTMLElement {
  const field = h("input", {
    type: "number",
    min: 0,
    max: most,
    step,
    value: Math.min(most, suggested || step),
    "aria-label": say("Amount"),
  });
  return form("amount", () => send(field.value), field, h("button", { class: "primary", type: "submit" }, say("OK")));
}
