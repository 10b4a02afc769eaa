// The workshop's first screen: ways to start, and the projects that are kept.
import type { App } from "../app";
import { button, type Child, h } from "../dom";
import { icon } from "../icons";
import { dismiss, notify } from "../notices";
import { drawing } from "../pictures";
import type { ProjectFile, Starter, Supplies } from "../protocol";
import { sheet } from "../screens/sheet";
import { Bench } from "./bench";
import { askToDelete, backUp, placed, readGiven, refuseStrangers } from "./files";
import { type Given, pickButton } from "./given";
import { showGrading } from "./grading";
import { classRules, type Draft, Project, projects, type StoredProject, unstored } from "./project";
import { setPlace, takeDrops } from "./tab";

let bench: Bench | undefined;
let closing = Promise.resolve();
let stocked: Supplies | undefined;

async function supplies(app: App): Promise<Supplies> {
  stocked ??= await app.engine.call("stock", {});
  return stocked;
}

/** Shows a project by its key, the screen for grading, or else the first screen. */
export async function showPlace(app: App, place: string): Promise<void> {
  if (bench) {
    return bench.show();
  }
  await closing;
  const record = (await projects(app.library)).find(({ key }) => key === place);
  try {
    if (record) {
      return await sitAt(app, await Project.open(app.library, record));
    }
  } catch (error) {
    await showHome(app);
    throw error;
  }
  return place === "grade" ? showGrading(app, () => showHome(app)) : showHome(app);
}

async function sitAt(app: App, project: Project, first?: string): Promise<void> {
  const opened = new Bench(app, project, await supplies(app), { back: () => showHome(app), take: (files) => startFromFiles(app, files) });
  setPlace(project.record.key, () => {
    closing = opened.close();
    bench = undefined;
  });
  bench = opened;
  const usual = project.record.terms
    ? "Rules"
    : (["rules.toml", "monsters.txt", "riddles.txt"].find((path) => project.has(path)) ?? "Monster");
  await opened.show(first ?? usual);
}

async function create(app: App, name: string, draft: Draft, first?: string): Promise<void> {
  await sitAt(app, await Project.create(app.library, name, draft), first);
}

/** Returns a name like the one wanted that no project has, since a published mod's games are filed under its name. */
async function unusedName(app: App, wanted: string): Promise<string> {
  const taken = (await projects(app.library)).flatMap(({ name, folder }) => [name, folder]);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) {
    name = `${wanted}-${number}`;
  }
  return name;
}

async function createMod(app: App, files: ProjectFile[], first?: string): Promise<void> {
  const name = await unusedName(app, "my-mod");
  const others = files.filter(({ path }) => path !== "mod.toml");
  const file = files.find(({ path }) => path === "mod.toml") ?? { path: "mod.toml", text: "" };
  const manifest = { ...file, text: await app.engine.call("set", { file, key: "name", value: name, isText: true }) };
  await create(app, name, { files: [manifest, ...others] }, first);
}

/** Opens the copy of a starter that has not been changed, or else makes one under a name of its own. */
async function openCopy(app: App, starter: Starter): Promise<void> {
  await closing;
  const kept = await projects(app.library);
  const file = starter.files.find(({ path }) => path === "mod.toml");
  for (let number = 1; ; number++) {
    const name = number === 1 ? starter.name : `${starter.name}-${number}`;
    const text = file && number > 1 ? await app.engine.call("set", { file, key: "name", value: name, isText: true }) : (file?.text ?? "");
    const files = starter.files.map((other) => (other === file ? { ...other, text } : other));
    const namesakes = kept.filter((record) => [record.folder, record.name].includes(name) || text.startsWith(`name = "${record.name}"`));
    const unchanged = namesakes.find((record) => JSON.stringify(record.files) === JSON.stringify(files));
    if (unchanged) {
      return sitAt(app, await Project.open(app.library, unchanged));
    }
    if (namesakes.length === 0) {
      return create(app, name, { files });
    }
  }
}

async function createClass(app: App): Promise<void> {
  const title = await unusedName(app, "Assignment");
  const terms = { title, seed: Math.floor(Math.random() * 1e9), dungeons: 1, hints: false };
  await create(app, "class", { files: [{ path: classRules, text: "# Only the rules that differ from the usual game's.\n" }], terms });
}

/** A folder or a zip becomes a project. Single files go into the project that is open, or into a new one. An assignment is to be graded. */
export async function startFromFiles(app: App, given: Given[]): Promise<void> {
  if (given.some(({ path }) => /^[^/]*\.assignment$/i.test(path))) {
    setPlace("grade");
    return showGrading(app, () => showHome(app), given);
  }
  refuseStrangers(given);
  const read = await readGiven(app, given);
  const single = read.filter(({ name }) => !name).flatMap(({ files }) => files.map(placed));
  const [first] = single;
  if (first && bench?.project.record.terms) {
    bench.project.put([{ ...first, path: classRules }]);
    bench.openFile(classRules);
  } else if (first && bench) {
    const replaced = single.filter(({ path }) => bench?.project.has(path)).map(({ path }) => path);
    bench.project.put(single);
    bench.openFile(first.path);
    if (replaced.length > 0) {
      notify("news", `That replaced ${replaced.join(", ")}. Undo brings back what was there.`);
    }
  } else if (first) {
    await (single.some(({ path }) => path === "mod.toml") ? create(app, "my-mod", { files: single }) : createMod(app, single, first.path));
  }
  for (const { name, files } of read.filter(({ name }) => name)) {
    await create(app, name, { files });
  }
}

export async function showSource(app: App): Promise<void> {
  const sources = await app.engine.call("source", {});
  for (const source of sources) {
    await openCopy(app, source);
  }
  if (sources.length === 0) {
    await showHome(app);
  }
}

async function showHome(app: App): Promise<void> {
  setPlace("");
  await closing;
  const [{ scaffolds, examples }, kept] = await Promise.all([supplies(app), projects(app.library)]);
  const card = (style: string, picture: string, title: string, note: string, task: () => Promise<void>) =>
    button(`start ${style}`, app.does(task), drawing(picture), h("span", {}, h("strong", {}, title), h("span", {}, note)));
  const take = (files: Given[]) => void app.run(() => startFromFiles(app, files));
  const group = (title: string, ...content: Child[]) => h("section", {}, h("h2", {}, title), content);
  const grade = async () => {
    setPlace("grade");
    await showPlace(app, "grade");
  };
  const leave = () => {
    setPlace(null);
    return app.home();
  };
  const screen = sheet(
    app,
    "workshop-sheet workshop",
    "Workshop",
    leave,
    kept.length > 0 && group("Your projects", h("ul", "projects", ...kept.map((record) => projectRow(app, record)))),
    group(
      "Make something",
      h(
        "div",
        "starts",
        card("primary", "spiked-dragon-head", "A monster", "Name it, and fight it in a minute", () => createMod(app, [], "Monster")),
        card("", "conversation", "A riddle", "For strangers to ask", () => createMod(app, [], "Riddle")),
        card("", "anvil-impact", "A mod with scripts", "A small one, with comments and tests", () =>
          createMod(app, scaffolds[0].files, "events/toll.lua"),
        ),
        card("", "castle", "A whole adventure", "Your own map and rules", () => openCopy(app, scaffolds[1])),
      ),
      h(
        "div",
        "row",
        h("span", "faint", "Or drop a mod's folder, its zip or one of its files here."),
        pickButton("plain", { name: "files", multiple: true }, take, icon("open"), "Open a zip or a file"),
        pickButton("plain", { name: "folder", webkitdirectory: true }, take, icon("open"), "Open a folder"),
      ),
    ),
    group(
      "Teach with it",
      h(
        "div",
        "starts",
        card("", "bookshelf", "Set an assignment", "Choose the rules and the marks", () => createClass(app)),
        card("", "check-mark", "Grade a class", "From the course site's download", grade),
      ),
    ),
    group(
      "Start from an example",
      h(
        "div",
        "starts examples",
        ...examples.map((example) =>
          button(
            "start",
            app.does(() => openCopy(app, example)),
            h("span", {}, h("strong", {}, example.name.replaceAll("_", " ")), h("span", {}, example.description)),
          ),
        ),
      ),
    ),
    h("p", "faint", app.library.promise.replaceAll("games", "projects")),
  );
  takeDrops(
    () => true,
    (files) => void app.run(async () => startFromFiles(app, await files)),
    app.show(screen, "workshop"),
  );
}

function projectRow(app: App, record: StoredProject): HTMLElement {
  const { key, name, files, terms, edited } = record;
  const open = async () => sitAt(app, await Project.open(app.library, record));
  const restore = async () => {
    await (await Project.open(app.library, record)).close();
    await showHome(app);
  };
  const remove = async () => {
    const project = await Project.open(app.library, record); // which fails if another tab has it
    await project.close();
    await app.library.removeProject(key);
    if (unstored.delete(key) && unstored.size === 0) {
      dismiss("project");
    }
    await showHome(app);
    notify("news", `${name} is deleted.`, { label: "Undo", act: app.does(restore) });
  };
  const when = new Date(edited).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const about = `${terms ? "An assignment" : files.length === 1 ? "1 file" : `${files.length} files`} · ${unstored.has(key) ? "Not stored" : when}`;
  const tool = (label: string, task: () => Promise<void>, picture: "download" | "remove") =>
    button({ class: "tool", title: label, "aria-label": `${label} ${name}` }, app.does(task), icon(picture));
  return h(
    "li",
    {},
    button("start", app.does(open), h("span", {}, h("strong", {}, name), h("span", {}, about))),
    tool("Download", () => backUp(app, record), "download"),
    tool(
      "Delete",
      async () => askToDelete(name, "All its files go with it. To keep a copy, download it first.", app.does(remove)),
      "remove",
    ),
  );
}
