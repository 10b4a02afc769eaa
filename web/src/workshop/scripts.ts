// The forms for a first misfortune and a first relic. Each copies one that works, under a new id.
import { h } from "../dom";
import type { ProjectFile } from "../protocol";
import type { Desk } from "./desk";
import { adding, submitButton, text } from "./forms";
import { field, pane } from "./parts";

/** An entry to copy, with the files that hold it and its script. */
interface Model {
  kind: string;
  id: string;
  files: ProjectFile[];
  /** What it does, to follow "It starts as one that". */
  does: string;
  /** The lines of the comment that heads its script. */
  comment: string[];
}

function unusedId({ project, reading }: Desk, kind: string, name: string): string {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase()
    .match(/[a-z][a-z0-9]*/g);
  const wanted = words?.join("_") ?? `my_${kind}`;
  const isTaken = (id: string) => project.has(`events/${id}.lua`) || reading?.things?.some(({ picture }) => picture.endsWith(`.${id}`));
  let id = wanted;
  for (let number = 2; isTaken(id); number++) {
    id = `${wanted}_${number}`;
  }
  return id;
}

/** Adds the entry to rules.toml, and opens its script. */
async function copy(desk: Desk, model: Model, name: string): Promise<undefined> {
  const { app, project } = desk;
  await desk.settled();
  const id = unusedId(desk, model.kind, name);
  const [from, to] = [model.id, id].map((each) => `${model.kind}s.${each}`);
  const source = (path: string) => model.files.find((file) => file.path === path) ?? { path, text: "" };
  const entry = (await app.engine.call("excerpts", source("rules.toml"))).find((excerpt) => excerpt.name === from)?.into.text ?? "";
  const keys = entry.split("\n").filter((line) => line && !line.startsWith("["));
  const path = `events/${id}.lua`;
  const old = project.textFile("rules.toml");
  const added = [old.text.trimEnd(), [`# Its script is ${path}.`, `[${to}]`, ...keys, ""].join("\n")];
  const rules = { path: old.path, text: added.filter(Boolean).join("\n\n") };
  const quoted = new RegExp(`"(${model.kind}s\\.)?${model.id}"`);
  const code =
    source(`events/${model.id}.lua`)
      .text.split("\n\n")
      .find((part) => quoted.test(part)) ?? "";
  const comment = [
    ...model.comment,
    `params holds the keys under [${to}] in rules.toml.`,
    "Type game: to see all that a script can do, and press Try to run it.",
  ];
  const script = `${comment.map((line) => `-- ${line}\n`).join("")}\n${code.trim().replace(quoted, `"$1${id}"`)}\n`;
  project.put([await desk.withKey(rules, `${to}.name`, name), { path, text: script }]);
  desk.controls.openFile(path);
}

function scriptPane(desk: Desk, lead: string, example: string, model: Model): HTMLElement {
  const { kind, does } = model;
  const name = text(kind, `Such as ${example}`);
  name.maxLength = 40;
  const note = h("p", {}, `It starts as one that ${does}. Change its script to make it yours, and its numbers in rules.toml.`);
  const add = () => copy(desk, model, name.value);
  return pane(
    kind,
    `A new ${kind}`,
    lead,
    adding(desk, kind, [name], add, submitButton("Add it, and open its script"), field("Name", name), note),
  );
}

export function misfortunePane(desk: Desk): HTMLElement {
  return scriptPane(desk, "Bad luck that can strike the party after an action.", "Pickpocket", {
    kind: "misfortune",
    id: "toll",
    files: desk.supplies.scaffolds[0].files,
    does: "takes some gold",
    comment: ["A misfortune. This runs when it strikes, and its weight says how often that is."],
  });
}

export function relicPane(desk: Desk): HTMLElement {
  return scriptPane(desk, "A prize for clearing a room, which bends a rule while it is held.", "Lucky Sock", {
    kind: "relic",
    id: "keepsake",
    files: desk.supplies.relic,
    does: "lowers anger after each fight that is won",
    comment: [
      "A relic. While it is held, this runs at the end of each fight.",
      "For other moments, see events/relics.lua in the game's files.",
    ],
  });
}
