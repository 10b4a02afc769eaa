// The pane that runs dungeon mods pack and dungeon publish.
import { button, type Child, download, h, isFramed } from "../dom";
import { Stopped } from "../engine";
import { messageOf } from "../notices";
import type { Desk } from "./desk";
import { backUp } from "./files";
import { field, Job, onChange, pane, save } from "./parts";
import { plainPage } from "./tab";

export const framedAdvice = "This site may block downloads. If no file comes, open the page in a tab of its own.";

/** Downloads a page, given its start from the engine. */
export function savePage(name: string, start: string): void {
  download(name, new Blob([start, plainPage()[1]]));
}

export function sharePane(desk: Desk, closed: AbortSignal): HTMLElement {
  const { project } = desk;
  const job = new Job(desk.app);
  const done = (name: string, advice: string) =>
    h("p", { role: "status" }, h("b", "good", `Made ${name}. `), advice, isFramed && ` ${framedAdvice}`);
  const pack = async () => {
    const zip = await project.lend(job.engine()).call("pack", project.place);
    desk.ran([]);
    save(zip);
    return done(zip.path, "A player drops it on this page, or installs it with dungeon mods install.");
  };
  const publish = async () => {
    const engine = project.lend(job.engine());
    const name = `${project.record.name}.html`;
    savePage(name, await engine.call("publish", { ...project.place, plain: plainPage()[0] }));
    return done(name, "Send it, or put it on any web site. It needs nothing else.");
  };
  const name = onChange(
    h("input", { name: "mod-name", maxlength: 60 }),
    ({ value }) => value.trim() && desk.set("mod.toml", "name", value.trim()),
  );
  desk.follow(() => {
    name.value = document.activeElement === name ? name.value : project.record.name;
  });
  project.addEventListener("change", () => job.element.ariaBusy === "true" || job.clear());
  closed.addEventListener("abort", () => job.stop());
  const attempt = async (work: () => Promise<HTMLElement>): Promise<Child> => {
    try {
      return await desk.watch(work);
    } catch (error) {
      if (error instanceof Stopped) {
        throw error;
      }
      const keep = button(
        "",
        desk.app.does(() => backUp(desk.app, project.record)),
        "Download it as it is",
      );
      return [
        h("p", { class: "report bad", role: "alert" }, messageOf(error)),
        h("div", "actions", keep, h("p", {}, "That zip keeps your work, faults and all, and opens here again.")),
      ];
    }
  };
  const offer = (title: string, note: string, work: () => Promise<HTMLElement>) =>
    button("entry", () => void job.run("Checking it first…", () => attempt(work)), h("strong", {}, title), h("span", {}, note));
  return pane(
    "share",
    "Share",
    "Your mod is checked first, so that nobody is sent a broken one.",
    field("Its name", name),
    h(
      "div",
      "cards",
      offer(
        "Download a page",
        "One file that plays your mod in any browser. Its players can open a copy here, to see how it was made.",
        publish,
      ),
      offer("Download the zip", "Your files, to install, to combine with other mods, or to go on with on another computer.", pack),
    ),
    job.element,
  );
}
