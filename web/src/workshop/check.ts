// The pane that runs dungeon check and dungeon test.
import { button, type Child, h } from "../dom";
import type { CheckVerdict } from "../protocol";
import type { Desk } from "./desk";
import { faultList } from "./faults";
import { Job, list, pane, table } from "./parts";

export function checkPane(desk: Desk, closed: AbortSignal): HTMLElement {
  const job = new Job(desk.app);
  const run = () =>
    void job.run("Running the scripts, and then the tests…", async () =>
      report(desk, await desk.project.lend(job.engine()).call("checkAll", desk.project.place)),
    );
  desk.project.addEventListener("change", () => job.clear());
  closed.addEventListener("abort", () => job.stop());
  const lead = "This runs your scripts thousands of times, on parties of every kind, and then runs your tests.";
  return pane("check", "Check and test", lead, h("div", "actions", button("primary", run, "Run the check")), job.element);
}

function report(desk: Desk, { faults = [], summary, met = [], games, tests = [] }: CheckVerdict): Child {
  const failed = tests.filter(({ passed }) => !passed).length;
  const errors = faults.filter(({ warning }) => !warning).length;
  const nameOf = (subject: string) => desk.reading?.things?.find((thing) => thing.subject === subject)?.name ?? subject;
  const tryButton = (subject: string) =>
    button(
      { "aria-label": `Try ${nameOf(subject)}` },
      desk.app.does(() => desk.controls.tryOut(subject)),
      "Try",
    );
  return [
    h(
      "p",
      { class: summary && !failed ? "verdict good" : "verdict bad", role: "status" },
      !summary ? `Problems found: ${errors}.` : failed ? "A test fails." : summary.at(-1),
    ),
    faults.length > 0 && faultList(desk, faults),
    tests.length > 0 && [
      h("h3", {}, `Tests: ${tests.length - failed} passed, ${failed} failed`),
      list(
        "tests",
        tests.map(({ name, passed, error }) => [
          h("b", passed ? "good" : "bad", passed ? "Passed" : "Failed"),
          " ",
          name,
          error && h("p", "report bad", error),
        ]),
      ),
    ],
    met.length > 0 && [
      h("h3", {}, "How often a careful player meets what you added"),
      table("How often each is met", [
        ["Thing", "Games", "See it"],
        ...met.map((m) => [nameOf(m.subject), `${m.games} of ${games}`, tryButton(m.subject)]),
      ]),
    ],
    summary && h("details", {}, h("summary", {}, "What was loaded"), h("p", "report", summary.slice(0, -1).join("\n"))),
  ];
}
