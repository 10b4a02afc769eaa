import { button, type Child, capitalized, form, h } from "../dom";
import { icon } from "../icons";
import type { Door, Option, Prompt, Scene } from "../protocol";
import { changes } from "./doors";
import type { Send } from "./table";

const directions = ["west", "north", "south", "east"] as const;

/** Makes the controls that answer a prompt. */
export function optionButtons(prompt: Prompt, scene: Scene, send: Send): Child {
  const canWalk = prompt.id === "action" && directions.some((way) => prompt.answers.includes(`move ${way}`));
  const options = (scene.options ?? []).filter(({ answer }) => !(canWalk && answer === "move"));
  const group = (name: string, retreat: boolean) => {
    const members = options.filter((option) => Boolean(option.retreat) === retreat);
    return members.map((option) => optionButton(name, option, prompt, scene.doors ?? [], send));
  };
  const isDetailed = options.some((option) => (option.purpose && prompt.id === "choose") || changes(scene.doors ?? [], option.after));
  return [
    h(
      "div",
      isDetailed ? "options detailed" : "options",
      canWalk && compass(prompt.answers, send),
      prompt.amount && amountField(prompt.amount, send),
      group("option", false),
    ),
    h("div", "retreats", group("option retreat", true)),
  ];
}

function optionButton(style: string, option: Option, prompt: Prompt, doors: Door[], send: Send): HTMLElement {
  const key = prompt.id === "confirm" ? option.answer : option.key.toLowerCase();
  const name = h("span", "name", capitalized(option.name));
  const press = () => {
    if (option.grave && !name.classList.contains("bad")) {
      name.classList.add("bad");
      name.textContent = `${capitalized(option.name)}? Press again`;
    } else {
      send(option.answer);
    }
  };
  return button(
    { class: style, "data-answer": option.answer, "data-key": key || undefined, "aria-keyshortcuts": key.length === 1 && key },
    press,
    key && h("kbd", { "aria-hidden": "true" }, key),
    h("span", "about", name, details(option), changes(doors, option.after)),
    option.odds && h("strong", "odds", option.odds),
  );
}

export function details({ notes, purpose }: Option): Child {
  return [purpose && h("small", {}, capitalized(purpose)), notes && h("small", {}, capitalized(notes.join(", ")))];
}

function compass(answers: string[], send: Send): HTMLElement {
  const step = (way: (typeof directions)[number]) => {
    const line = `move ${way}`;
    return button({ "data-answer": line, "aria-label": `Go ${way}`, disabled: !answers.includes(line) }, () => send(line), icon(way));
  };
  return h("div", "compass", directions.map(step));
}

function amountField({ most, step, suggested }: NonNullable<Prompt["amount"]>, send: Send): HTMLElement {
  const field = h("input", { type: "number", min: 0, max: most, step, value: Math.min(most, suggested || step), "aria-label": "Amount" });
  return form("amount", () => send(field.value), field, h("button", { class: "primary", type: "submit" }, "OK"));
}
