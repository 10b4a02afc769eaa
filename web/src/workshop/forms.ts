// The forms for a first monster and a first riddle. They write the mod's ordinary files.
import { button, type Child, fill, form, h } from "../dom";
import type { Desk } from "./desk";
import { field, pane } from "./parts";
import { type Picked, picturePicker } from "./picker";

const ratings = ["A pest", "A nuisance", "A real fight", "Dangerous", "Deadly"];

/** Adds a line to a list, with any picture, and tries it. It says where the line went, since that is where the maker goes next. */
async function addAndTry(desk: Desk, list: string, cells: [string, string], written: HTMLElement, picked?: Picked): Promise<string> {
  const { app, project } = desk;
  const file = project.textFile(list);
  const added = await app.engine.call("addLine", { file, cells });
  const look = picked ? [await desk.withKey(project.textFile("look.toml"), added.picture, picked.name), ...picked.files] : [];
  project.put([{ path: file.path, text: added.text }, ...look]);
  const open = button("link", () => desk.controls.openFile(file.path, added.text.split("\n").length - 1), file.path);
  fill(written, `“${cells[0]}” is now a line of `, open, ", where you can change it.");
  return added.subject;
}

function adding(
  desk: Desk,
  kind: string,
  needed: HTMLInputElement[],
  add: () => Promise<string>,
  written: HTMLElement,
  ...content: Child[]
): HTMLElement {
  const submit = desk.app.does(async () => {
    for (const input of needed) {
      input.value = input.value.trim();
    }
    const things = desk.reading?.things;
    if (things?.every(({ isNew }) => isNew) && !things.some((thing) => thing.kind === kind)) {
      throw new Error(
        `This adventure has no ${kind}s, so a new one would never be met. Copy the rules for them from the game's files first.`,
      );
    }
    if (needed.every((input) => input.reportValidity())) {
      const subject = await add();
      for (const input of needed) {
        input.value = "";
      }
      await desk.controls.tryOut(subject);
    }
  });
  return form(
    "adding",
    submit,
    content,
    h("div", "actions", h("button", { class: "primary", type: "submit" }, "Add it, and try it"), written),
  );
}

function text(name: string, placeholder: string): HTMLInputElement {
  return h("input", { name, placeholder, required: true, autocomplete: "off" });
}

export function monsterPane(desk: Desk): HTMLElement {
  const name = text("monster", "Such as Bog Hag");
  const written = h("p", { role: "status" });
  const choices = ratings.map((words, i) =>
    h(
      "label",
      {},
      h("input", { type: "radio", class: "spoken", name: "rating", value: i + 1, checked: i === 1 }),
      h("b", {}, String(i + 1)),
      words,
    ),
  );
  const rating = h("fieldset", "ratings", h("legend", {}, "Rating"), choices);
  let picked: Picked | undefined;
  const picker = picturePicker(desk, "monster-picture", (picture) => {
    picked = picture;
  });
  const add = () =>
    addAndTry(desk, "monsters.txt", [name.value, rating.querySelector<HTMLInputElement>(":checked")?.value ?? ""], written, picked);
  return pane(
    "monster",
    "A new monster",
    "Give it a name, a rating and a picture. It joins the game's own monsters, so some games will meet it.",
    adding(desk, "monster", [name], add, written, h("div", "name-and-rating", field("Name", name), rating), picker),
  );
}

export function riddlePane(desk: Desk): HTMLElement {
  const question = text("question", "Such as: What has keys, but opens no door?");
  const answer = text("answer", "Such as: piano / keyboard");
  const written = h("p", { role: "status" });
  const add = () => addAndTry(desk, "riddles.txt", [question.value, answer.value], written);
  const note = 'Put " / " between answers if several are right. Capitals, and "a" or "the" in front, do not matter.';
  return pane(
    "riddle",
    "A new riddle",
    "Strangers in the dungeon will ask it.",
    adding(desk, "riddle", [question, answer], add, written, field("Question", question), field("Answer", answer, note)),
  );
}
