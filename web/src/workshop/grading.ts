// The screen that runs dungeon grade. A class's files are held only while it is shown, and are never stored.
import type { App } from "../app";
import { button, type Child, download, fill, h } from "../dom";
import { fromBase64 } from "../engine";
import type { Graded } from "../protocol";
import { sheet } from "../screens/sheet";
import { bytesOf, type Given, pickButton } from "./given";
import { field, Job, list, onChange, table } from "./parts";
import { takeDrops } from "./tab";

type Slot = "assignment" | "handIns" | "roster";

const slots: [slot: Slot, title: string, note: string][] = [
  ["assignment", "The assignment", "The .assignment file that you kept"],
  ["handIns", "What was handed in", "The course site's zip, a folder, or saves"],
  ["roster", "A roster, if you have one", "Any CSV of names and ids, or Canvas's or Moodle's gradebook"],
];

/** The first part of each path: a file, or the folder that it came in. */
const tops = (given: Given[]) => [...new Set(given.map(({ path }) => path.replace(/\/.*/s, "")))];

export function showGrading(app: App, back: () => Promise<void>, given: Given[] = []): void {
  const job = new Job(app);
  const held: Record<Slot, Given[]> = { assignment: [], handIns: [], roster: [] };
  const chosen = { assignment: h("p", "chosen"), handIns: h("p", "chosen"), roster: h("p", "chosen") };
  const column = onChange(h("input", { name: "column", inputmode: "numeric" }), () => take({}));
  const columnField = h(
    "div",
    { class: "actions", hidden: true },
    field("Canvas's column, if not the one with this title", column, "The number after the column's name"),
  );

  const grade = async (): Promise<Child> => {
    const engine = job.engine();
    for (const [path, data] of await bytesOf(Object.values(held).flat(), Number.MAX_SAFE_INTEGER)) {
      engine.addFile(path, data);
    }
    const [assignment = "", roster = ""] = [held.assignment[0]?.path, held.roster[0]?.path];
    const graded = await engine.call("grade", { assignment, roster, handIns: tops(held.handIns), column: column.value.trim() });
    columnField.hidden = graded.site !== "Canvas";
    return report(graded, assignment.replace(/\.\w+$/, ""));
  };
  const take = (files: Partial<Record<Slot, Given[]>>) => {
    for (const [slot] of slots) {
      held[slot] = files[slot]?.length ? files[slot] : held[slot];
      const names = tops(held[slot]);
      fill(chosen[slot], names.length > 2 ? `${names.length} files` : names.join(", "));
    }
    if (held.assignment.length > 0 && held.handIns.length > 0) {
      void job.run("Replaying every game…", grade);
    }
  };

  const wells = slots.map(([slot, title, note]) => {
    const pick = pickButton(
      "",
      { name: slot, multiple: slot === "handIns" },
      (files) => take({ [slot]: files }),
      "Choose",
      h("span", "spoken", title),
    );
    const folder = pickButton("plain", { name: "folder", webkitdirectory: true }, (handIns) => take({ handIns }), "Choose a folder");
    return h("div", "well", h("h2", {}, title), h("p", "faint", note), h("div", "row", pick, slot === "handIns" && folder), chosen[slot]);
  });
  const lead = h(
    "p",
    "summary",
    "Drop the three here, or choose each. Nothing leaves this computer, and nothing of your students' is stored.",
  );
  const closed = app.show(
    sheet(app, "workshop-sheet grading", "Grade a class", back, lead, h("div", "wells", wells), columnField, job.element),
    "workshop=grade",
  );
  closed.addEventListener("abort", () => job.stop());

  const slotOf = ({ path }: Given): Slot =>
    /^[^/]*\.assignment$/i.test(path) ? "assignment" : /^[^/]*\.(csv|tsv|xlsx?)$/i.test(path) ? "roster" : "handIns";
  const sort = (files: Given[]) => take(Object.fromEntries(slots.map(([slot]) => [slot, files.filter((file) => slotOf(file) === slot)])));
  takeDrops(
    () => true,
    (files) => void app.run(async () => sort(await files)),
    closed,
  );
  sort(given);
}

function report({ table: rows, csv, notes, site, gradebook, refusal }: Graded, name: string): Child {
  return [
    h(
      "div",
      "actions",
      gradebook &&
        !refusal &&
        button(
          "primary",
          () => download(`${name}-${site?.toLowerCase()}.csv`, fromBase64(gradebook)),
          `Download the gradebook for ${site}`,
        ),
      button(gradebook && !refusal ? "" : "primary", () => download(`${name}-grades.csv`, csv), "Download the table"),
    ),
    refusal && h("p", { class: "report bad", role: "alert" }, refusal),
    notes && h("div", { class: "grading-notes", tabindex: 0, role: "region", "aria-label": "Notes" }, list("notes", notes)),
    h("div", { class: "panel grades", tabindex: 0, role: "region", "aria-label": "Grades" }, table("Grades", rows)),
  ];
}
