// An instructor's panes: the commonest rules as a form, and the assignment.
import { button, type Child, fill, h, isFramed } from "../dom";
import type { AssignmentTerms, Marks } from "../protocol";
import type { Desk } from "./desk";
import { field, Job, list, onChange, pane, save, select } from "./parts";
import { classRules } from "./project";
import { framedAdvice, savePage } from "./share";
import { plainPage } from "./tab";

const commonRules: [key: string, label: string][] = [
  ["party.gold", "Gold at the start"],
  ["party.size", "Members of the party"],
  ["party.fullness", "Fullness of each member"],
  ["turn.misfortune_chance", "Chance of a misfortune, in %"],
  ["sorcerer.anger_limit", "Anger that loses the game"],
  ["spaces.room.count", "Rooms to clear"],
  ["map.rows", "Rows of the map"],
  ["map.columns", "Columns of the map"],
];

/** Shows a value, unless the field is being typed in. */
function showIn(input: HTMLInputElement | HTMLSelectElement, value: string): void {
  if (document.activeElement !== input) {
    input.value = value;
  }
}

export function rulesPane(desk: Desk): HTMLElement {
  const { project } = desk;
  const presets = desk.supplies.presets.map((id): [string, string] => [id, `The preset ${id}`]);
  const preset = onChange(select("preset", [["", "The usual game"], ...presets]), ({ value }) => project.change({ preset: value }));
  const fields = commonRules.map(([key, label]) => {
    const input = onChange(h("input", { name: key, type: "number" }), ({ value }) => value && desk.set(classRules, key, value, false));
    desk.follow(() => desk.faults.every(({ warning }) => warning) && showIn(input, desk.reading?.numbers?.[key] ?? ""));
    return field(label, input, h("samp", {}, key));
  });
  desk.follow(() => showIn(preset, project.record.preset ?? ""));
  const lead = `These are the rules that are changed most. The form writes ${classRules}, where you can change any other.`;
  return pane("rules", "Rules", lead, h("div", "fields", field("Start from", preset), fields));
}

export function differences(desk: Desk): HTMLElement {
  const place = h("div");
  desk.follow(() =>
    fill(
      place,
      desk.reading?.changes ? list("differences", desk.reading.changes) : h("p", "faint", "Nothing differs from the usual game."),
    ),
  );
  return place;
}

const markLabels: [key: Exclude<keyof Marks, "countsMean">, label: string][] = [
  ["rooms", "Clearing every room"],
  ["escaped", "Winning"],
  ["finished", "Playing to an ending"],
  ["gaveUp", "Giving up instead"],
  ["score", "Reaching the target score"],
  ["fullScore", "The target score"],
];

export function assignmentPane(desk: Desk, closed: AbortSignal): HTMLElement {
  const { project } = desk;
  const job = new Job(desk.app);
  const terms = () => project.record.terms as AssignmentTerms;
  const marks = () => terms().marks ?? desk.reading?.marks;
  const change = (part: Partial<AssignmentTerms>) => project.change({ terms: { ...terms(), ...part } });
  const changeMarks = (part: Partial<Marks>) => change({ marks: { ...(marks() as Marks), ...part } });

  const title = onChange(h("input", { name: "title", maxlength: 100 }), ({ value }) => change({ title: value }));
  const dungeons = onChange(h("input", { name: "dungeons", type: "number", min: 1 }), ({ value }) =>
    change({ dungeons: Math.trunc(Number(value)) }),
  );
  const counts = onChange(
    select("counts", [
      ["", "The best of them"],
      ["mean", "Their mean"],
    ]),
    ({ value }) => changeMarks({ countsMean: Boolean(value) }),
  );
  const hints = onChange(
    select("hints", [
      ["", "Not allowed"],
      ["yes", "Allowed"],
    ]),
    ({ value }) => change({ hints: Boolean(value) }),
  );
  const points = markLabels.map(([key, label]) => {
    const input = onChange(h("input", { name: key, type: "number", min: 0 }), ({ value }) => changeMarks({ [key]: Number(value) }));
    desk.follow(() => showIn(input, String(marks()?.[key] ?? "")));
    return field(label, input);
  });
  desk.follow(() => {
    showIn(title, terms().title);
    showIn(dungeons, String(terms().dungeons));
    showIn(hints, terms().hints ? "yes" : "");
    showIn(counts, marks()?.countsMean ? "mean" : "");
  });

  const assign = async (): Promise<Child> => {
    const engine = project.lend(job.engine());
    const { file, page, marks } = await engine.call("assign", { ...project.place, ...terms(), plain: plainPage()[0] });
    const offer = (label: string, note: string, act: () => void) => button("entry", act, h("strong", {}, label), h("span", {}, note));
    return [
      h("p", { role: "status" }, marks),
      h(
        "div",
        "cards",
        offer("Download the page", "Post it for your students. They play in it, and hand in what it gives them.", () =>
          savePage(file.path.replace(/\w+$/, "html"), page),
        ),
        offer("Download the assignment", "Keep it: one made from other rules cannot grade these games. It also plays in a terminal.", () =>
          save(file),
        ),
      ),
      isFramed && h("p", "faint", framedAdvice),
    ];
  };
  // What was made before a change must not be posted after it.
  project.addEventListener("change", () => job.clear());
  closed.addEventListener("abort", () => job.stop());
  const make = async () => {
    await desk.settled();
    await job.run("Checking the rules first…", assign);
    job.result.scrollIntoView({ block: "nearest" });
  };
  return pane(
    "assignment",
    "Assignment",
    "Each student gets dungeons of their own, under your rules.",
    h(
      "div",
      "fields",
      field("Title, as in your gradebook", title),
      field("Dungeons each", dungeons),
      field("Of several, count", counts),
      field("Hints", hints),
    ),
    h("h3", {}, "Points for"),
    h("div", "fields marks", points),
    h(
      "div",
      "actions",
      button("primary", () => void make(), "Make the assignment"),
    ),
    job.element,
  );
}
