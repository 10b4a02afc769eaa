import { button, fill, h } from "../dom";
import { icon } from "../icons";
import type { Aids } from "../protocol";
import { say } from "../say";

/** A question whose script offers nothing gets these, so that any can be answered without a keyboard. */
const figures = [..."1234567890"];
const letters = [..."abcdefghijklmnopqrstuvwxyz", " "];

/** Keys that spell an answer into a field. */
export function keypad(aids: Aids, field: HTMLInputElement): HTMLElement {
  const pad = h("div", { class: "keypad", role: "group", "aria-label": say("Keypad"), "data-repeats": true });
  let keys = aids.keys ?? figures;
  let pressed: HTMLButtonElement[] = [];
  let buttons: HTMLButtonElement[] = [];

  const update = () => {
    for (const key of buttons) {
      key.disabled = pressed.length === aids.length || Boolean(aids.once && pressed.includes(key));
    }
  };
  const press = (key: HTMLButtonElement) => {
    pressed.push(key);
    field.value += key.value;
    update();
  };
  const rubOut = () => {
    const last = pressed.pop()?.value ?? [...field.value].at(-1) ?? "";
    field.value = field.value.slice(0, field.value.length - last.length);
    update();
  };
  const draw = () => {
    buttons = keys.map((value) => {
      const key = button({ value, "aria-label": value.trim() ? undefined : say("Space") }, () => press(key), value.trim() || "␣");
      return key;
    });
    const swap = () => {
      keys = keys === figures ? letters : figures;
      draw();
    };
    pad.classList.toggle("many", keys.length > 12);
    fill(
      pad,
      buttons,
      button({ class: "erase", "aria-label": say("Rub out"), title: say("Rub out") }, rubOut, icon("erase")),
      !aids.keys && button("swap", swap, keys === figures ? "abc" : "123"),
    );
  };
  // Once the player types, the keys no longer know what the field holds.
  field.oninput = () => {
    pressed = [];
    update();
  };
  draw();
  return pad;
}
