// The game's own files, to read beside the editor and to copy from.
import { button, fill, h } from "../dom";
import type { Excerpt } from "../protocol";
import type { Desk } from "./desk";
import { Editor } from "./editor";
import { field, onChange, select } from "./parts";
import { classRules } from "./project";

export function reference(desk: Desk): HTMLElement {
  const { app, project, supplies } = desk;
  const isClass = Boolean(project.record.terms);
  const depth = (path: string) => Number(/^(adventures|editions)\//.test(path));
  const files = supplies.game
    .filter(({ path }) => (isClass ? /^(rules|tables\/.*)\.toml$/ : /\.(toml|lua|txt)$/).test(path))
    .sort((a, b) => depth(a.path) - depth(b.path));
  const viewer = new Editor(supplies);
  let excerpts: Excerpt[] = [];

  const entry = onChange(select("entry", []), ({ selectedIndex }) => viewer.goTo(excerpts[selectedIndex]?.line ?? 1));
  const copy = button(
    "",
    app.does(async () => copyIn(excerpts[entry.selectedIndex])),
    "Copy to mine",
  );
  const show = async (path: string) => {
    const file = files.find((other) => other.path === path) ?? { path, text: "" };
    viewer.show(file);
    viewer.goTo(1);
    excerpts = (await app.engine.call("excerpts", file)) ?? [];
    fill(entry, ...excerpts.map(({ name }) => h("option", {}, name)));
    copy.disabled = excerpts.length === 0;
  };
  const copyIn = (excerpt?: Excerpt) => {
    if (!excerpt) {
      return;
    }
    const { path, text } = project.textFile(isClass ? classRules : excerpt.into.path);
    const added = excerpt.into.text.trimEnd();
    // A second copy would be an error, so the first is shown instead.
    const present = text.split("\n").findIndex((line) => line.trim() === added.split("\n")[0]?.trim());
    const kept = text.trim() && text.trimEnd() + (path.endsWith(".txt") ? "\n" : "\n\n");
    if (present < 0) {
      project.put([{ path, text: `${kept}${added}\n` }]);
    }
    desk.controls.openFile(path, present < 0 ? kept.split("\n").length : present + 1);
  };

  const file = onChange(
    select(
      "game-file",
      files.map(({ path }) => [path, path]),
      "rules.toml",
    ),
    ({ value }) => void show(value),
  );
  void show(file.value);
  return h("div", "game-files", h("div", "actions", field("File", file), field("Entry", entry), copy), viewer.element);
}
