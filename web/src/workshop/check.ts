// The pane that runs dungeon check and dungeon test.
import { button, type Child, h } from "../dom";
import type { CheckVerdict } from "../protocol";
import type { Desk } from "./desk";
import { faultList } from "./faults";
import { riddleAdvice } from "./forms";
import { Job, list, pane, table } from "./parts";

/** How to have each kind of thing met in more games. */
const commoner: Record<string, () => Child> = {
  monster: () => [
    "A monster is drawn from all those of its rating. In the usual game, ratings 2 to 5 guard the rooms, and rating 1 only wanders. ",
    "To call yours up, add a misfortune with a line such as ",
    h("samp", {}, 'game:fight("Bog Hag")'),
    ".",
  ],
  riddle: riddleAdvice,
  misfortune: () => ["A misfortune is drawn more often if you raise its ", h("samp", {}, "weight"), " in rules.toml."],
};

export function checkPane(desk: Desk, closed: AbortSignal): HTMLElement {
  const job = new Job(desk.app);
  const run = () =>
    void job.run("Running the scripts, and then the tests…", async () => {
      const engine = job.engine();
      const verdict = await desk.watch(() => desk.project.lend(engine).call("checkAll", desk.project.place));
      const failures = (verdict.tests ?? []).flatMap(({ passed, name, error }) =>
        passed ? [] : desk.faultsIn(`the test "${name}" fails: ${error}`),
      );
      desk.ran([...(verdict.faults ?? []), ...failures]);
      return report(desk, verdict);
    });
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
      Object.entries(commoner).map(
        ([kind, advice]) => met.some((m) => m.subject.startsWith(`${kind}:`) && m.games < games / 2) && h("p", {}, advice()),
      ),
    ],
    summary && h("details", {}, h("summary", {}, "What was loaded"), h("p", "report", summary.slice(0, -1).join("\n"))),
  ];
}
