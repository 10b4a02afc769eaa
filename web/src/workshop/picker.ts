// Choosing a picture: one of the built-in ones, or a file.
import { fill, h } from "../dom";
import { drawing } from "../pictures";
import type { ProjectFile } from "../protocol";
import type { Desk } from "./desk";
import { readGiven } from "./files";
import { type Given, pickButton } from "./given";

/** A picture as look.toml names it, and its file if it has been uploaded. */
export interface Picked {
  name: string;
  files: ProjectFile[];
}

/** The pictures are a group of radio buttons, so the arrow keys move among them. */
export function picturePicker(desk: Desk, group: string, pick: (picked: Picked) => void): HTMLElement {
  const { app, project, supplies } = desk;
  const grid = h("div", { class: "picture-grid", role: "radiogroup", "aria-label": "Pictures" });
  const search = h("input", {
    type: "search",
    name: `${group}-search`,
    placeholder: "Search the pictures, as in wolf",
    "aria-label": "Search the pictures",
  });
  const uploaded = new Map<string, ProjectFile>();
  let chosen = "";

  const choose = (name: string) => {
    const file = uploaded.get(name);
    chosen = name;
    pick({ name, files: file ? [file] : [] });
  };
  const choice = (name: string, file?: ProjectFile) => {
    const input = h("input", { type: "radio", class: "spoken", name: group, value: name, checked: name === chosen, "aria-label": name });
    input.addEventListener("change", () => choose(name));
    return h("label", { title: name }, input, file ? imageOf(file) : drawing(name));
  };
  const draw = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const own = new Map(
      project.files.filter(({ path }) => /^pictures\//i.test(path)).map((file) => [file.path.replace(/.*?\//, ""), file]),
    );
    // The game's monsters come first, since a monster is what most people make first.
    const monsters = Object.entries(app.welcome.look?.pictures ?? {}).flatMap(([key, name]) => (key.startsWith("monsters.") ? name : []));
    const builtIn = new Set([...monsters.filter((name) => supplies.pictures.includes(name)), ...supplies.pictures]);
    const names = [...new Set([...(chosen ? [chosen] : []), ...uploaded.keys(), ...own.keys(), ...builtIn])].filter((name) =>
      words.every((word) => name.toLowerCase().includes(word)),
    );
    fill(
      grid,
      names.length > 0
        ? names.map((name) => choice(name, uploaded.get(name) ?? own.get(name)))
        : h("p", "faint", "No picture has that in its name."),
    );
  };
  const upload = (given: Given[]) =>
    void app.run(async () => {
      for (const file of (await readGiven(app, given)).flatMap(({ files }) => files)) {
        uploaded.set(file.path, { ...file, path: `pictures/${file.path}` });
        choose(file.path);
      }
      search.value = "";
      draw();
    });

  search.addEventListener("input", draw);
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  draw();
  return h(
    "div",
    "picture-picker",
    h("div", "actions", search, pickButton("", { name: `${group}-file`, accept: ".png,.svg" }, upload, "Upload a PNG or SVG")),
    grid,
  );
}

/** Shows a file as an image, which can run no script and fetch nothing. */
export function imageOf({ path, text, data }: ProjectFile): HTMLElement {
  return h("img", { alt: path, src: data ? `data:image/png;base64,${data}` : `data:image/svg+xml,${encodeURIComponent(text)}` });
}
