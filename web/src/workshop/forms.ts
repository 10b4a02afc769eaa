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
  const outcome = added.text.startsWith(file.text.trimEnd()) ? "is now a line of" : "has replaced its old line in";
  fill(written, `“${cells[0]}” ${outcome} `, open, ", where you can change it.");
  return added.subject;
}

/** A form that adds one thing. If add returns a subject, that is then tried. */
export function adding(
  desk: Desk,
  kind: string,
  needed: HTMLInputElement[],
  add: () => Promise<string | undefined>,
  actions: Child,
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
      if (subject) {
        await desk.controls.tryOut(subject);
      }
    }
  });
  return form("adding", submit, content, h("div", "actions", actions));
}

export function submitButton(label = "Add it, and try it"): HTMLElement {
  return h("button", { class: "primary", type: "submit" }, label);
}

export function text(name: string, placeholder: string): HTMLInputElement {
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
    adding(desk, "monster", [name], add, [submitButton(), written], h("div", "name-and-rating", field("Name", name), rating), picker),
  );
}

/** Puts spaces round each slash that is not in a fraction, since only then does it part two answers. */
function spaced(answers: string): string {
  return answers
    .split(/(?<!\d)\/|\/(?!\d)/)
    .map((answer) => answer.trim())
    .filter(Boolean)
    .join(" / ");
}

export function riddleAdvice(): Child {
  return [
    "A riddle joins the game's own dozens, so few games will ask it. To have only yours asked, put ",
    h("samp", {}, 'replaces = ["riddles"]'),
    " in mod.toml. To have them asked more often still, also put ",
    h("samp", {}, "puzzles.riddle.weight = 40"),
    " at the top of rules.toml.",
  ];
}

export function riddlePane(desk: Desk): HTMLElement {
  const question = text("question", "Such as: What has keys, but opens no door?");
  const answer = text("answer", "Such as: piano / keyboard");
  const written = h("p", { role: "status" });
  const add = () => addAndTry(desk, "riddles.txt", [question.value, spaced(answer.value)], written);
  const note =
    'Put / between answers if several are right. A fraction such as 1/2 is one answer. Capitals, and "a" or "the" in front, do not matter.';
  return pane(
    "riddle",
    "A new riddle",
    "Give it a question and an answer, and a stranger asks it at once.",
    adding(desk, "riddle", [question, answer], add, [submitButton(), written], field("Question", question), field("Answer", answer, note)),
    h("p", "faint", riddleAdvice()),
  );
}
