// Adding, renaming and deleting a project's files.
import type { App } from "../app";
import { openDialog } from "../dialog";
import { button, fill, form, h } from "../dom";
import { Engine } from "../engine";
import type { ProjectFile, Starter } from "../protocol";
import { bytesOf, type Given } from "./given";
import { field, save } from "./parts";
import { classRules, lend, type Project, type StoredProject } from "./project";

/** Anything larger could use up the tab's memory before the engine had refused it. */
const mostGivenMiB = 256;

/** Has the engine read what was given. A folder or a zip comes back with a name, and a single file without one. */
export async function readGiven(app: App, given: Given[]): Promise<Starter[]> {
  if (given.length > 1 && given.reduce((sum, { file }) => sum + file.size, 0) > mostGivenMiB * 2 ** 20) {
    throw new Error(`That is more than ${mostGivenMiB} MiB, far past what a mod may hold. Give only the mod's own folder.`);
  }
  const engine = new Engine(app.engine.module);
  try {
    const files = await bytesOf(given);
    for (const [path, data] of files) {
      engine.addFile(path, data);
    }
    const tops = new Set([...files.keys()].map((path) => path.replace(/\/.*/s, "")));
    return await Promise.all([...tops].map((top) => engine.call("import", top)));
  } finally {
    engine.retire();
  }
}

/** Downloads a project as it is, even if it has faults. */
export async function backUp(app: App, record: StoredProject): Promise<void> {
  const rules = record.terms && record.files.find(({ path }) => path === classRules);
  save(rules ?? { ...(await lend(record, app.engine).call("backup", record.folder)), path: `${record.name}.zip` });
}

/** Asks before a file or a project is deleted. */
export function askToDelete(name: string, warning: string, remove: () => void): void {
  const keep = button("primary", () => dialog.close(), "Keep it");
  const agree = () => {
    dialog.close();
    remove();
  };
  const body = h("div", "body", h("p", {}, warning), h("div", "actions", keep, button("", agree, "Delete it")));
  const dialog = openDialog(document.body, "transfer deleting", `Delete ${name}?`, body);
  keep.focus();
}

/** Refuses a file that came by itself, and is of no kind that a mod holds. */
export function refuseStrangers(given: Given[]): void {
  const name = given.find(({ path }) => !/\/|^[^.]*$|\.(zip|toml|lua|txt|csv|png|svg|po|md|json)$/i.test(path))?.path;
  if (name) {
    const advice = /\.html?$/i.test(name)
      ? "If it is a published mod, open that page in your browser, and choose “See how this was made”."
      : "Give a mod's zip, a .txt, .toml or .lua file, or a picture as PNG or SVG.";
    throw new Error(`${name} cannot be part of a mod. ${advice}`);
  }
}

/** Moves a file that came by itself to the folder where a mod keeps that kind. */
export function placed(file: ProjectFile): ProjectFile {
  const folders: [RegExp, string][] = [
    [/\//, ""],
    [/_test\.lua$/i, "tests/"],
    [/\.lua$/i, "events/"],
    [/\.(png|svg)$/i, "pictures/"],
  ];
  return { ...file, path: (folders.find(([name]) => name.test(file.path))?.[1] ?? "") + file.path };
}

const usualFiles = [
  "monsters.txt",
  "riddles.txt",
  "rules.toml",
  "events/my_script.lua",
  "tests/my_test.lua",
  "look.toml",
  "params.toml",
  "maps/my_map.txt",
];

function objection(project: Project, path: string, own: string): string | undefined {
  const nests = (outer: string, inner: string) => inner.toLowerCase().startsWith(`${outer.toLowerCase()}/`);
  if (/[\\\p{Cc}]|(^|\/)(\.|\/|$)/u.test(path)) {
    return "Give a name such as rules.toml or events/trap.lua. No part of it may be empty, or start with a dot.";
  }
  const other = project.files.find(
    (file) => file.path !== own && (file === project.file(path) || nests(path, file.path) || nests(file.path, path)),
  );
  return other && `There is already a file called ${other.path}.`;
}

/** Asks for the name of a new file, or for another name for an old one. */
export function askName(project: Project, old: ProjectFile | undefined, named: (path: string) => void): void {
  const input = h("input", { name: "path", value: old?.path, maxlength: 200, autocomplete: "off", spellcheck: "false" });
  const refusal = h("p", { class: "bad", role: "alert" });
  const accept = (typed: string) => {
    const { path } = placed({ path: typed.trim(), text: "" });
    const problem = objection(project, path, old?.path ?? "");
    fill(refusal, problem);
    if (!problem) {
      dialog.close();
      project.change({ files: [...project.files.filter((file) => file !== old), { text: "", ...old, path }] });
      named(path);
    }
  };
  const usual = usualFiles.filter((path) => !project.has(path)).map((path) => button("", () => accept(path), path));
  const submit = h("button", { class: "primary", type: "submit" }, old ? "Rename" : "Add");
  const body = form(
    "body",
    () => accept(input.value),
    h("div", "actions", field("Name", input), submit),
    refusal,
    h("p", "faint", "Or one that the game reads:"),
    h("div", "usual", usual),
    !old && h("p", "faint", "A new file is blank. For a script that already works, choose Misfortune or Relic, under Make."),
  );
  const dialog = openDialog(document.body, "transfer naming", old ? `Rename ${old.path}` : "A new file", body);
  input.focus();
}
