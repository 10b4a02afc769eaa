// The pane that runs dungeon simulate --against default, in batches on every core.
import { button, type Child, capitalized, fill, h, svg } from "../dom";
import type { Engine } from "../engine";
import type { Fairness, Outcomes, Total } from "../protocol";
import type { Desk } from "./desk";
import { field, Job, list, pane, select, table } from "./parts";

const batchSize = 20;
const mostEngines = 8;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const points = (share: number) => Math.abs(100 * share).toFixed(1);

export function fairnessPane(desk: Desk, closed: AbortSignal): HTMLElement {
  const { project } = desk;
  const job = new Job(desk.app);
  const own = project.record.terms ? "Your rules" : "Your mod";
  const count = select(
    "games",
    [
      ["100", "100: a quick look"],
      ["1000", "1,000"],
      ["5000", "5,000: a close look"],
    ],
    "1000",
  );
  const stale = h("p", { class: "notable", hidden: true }, "You have made changes since these games were played.");

  const simulate = async (): Promise<Child> => {
    const games = Number(count.value);
    const { place } = project;
    const starts = Array.from({ length: games / batchSize }, (_, i) => 1 + i * batchSize).values();
    const batches: Outcomes[] = [];
    let shown: Child;
    const work = async (engine: Engine) => {
      for (const first of starts) {
        batches.push(await engine.call("simulate", { ...place, first, games: batchSize }));
        const sum = await engine.call("sum", batches);
        shown = report(sum, own, sum.games < games);
        job.progress(sum.games / games);
        fill(job.result, shown);
      }
    };
    stale.hidden = true;
    const cores = Math.min(navigator.hardwareConcurrency || 2, mostEngines, games / batchSize);
    await Promise.all(Array.from({ length: cores }, () => work(project.lend(job.engine()))));
    return shown;
  };

  project.addEventListener("change", () => {
    stale.hidden = !job.result.querySelector(".rates") && job.element.ariaBusy !== "true";
  });
  closed.addEventListener("abort", () => job.stop());
  const start = button("primary", () => void job.run("Playing…", simulate), "Play the games");
  const lead = "A careful bot plays the same dungeons with your changes and without them. It knows three puzzles in four.";
  return pane("fairness", "Is it fair?", lead, h("div", "actions", field("Games", count), start), stale, job.element);
}

function report({ games, own, usual, lead, beyondChance, unused }: Fairness, name: string, isEarly: boolean): Child {
  const [least, most] = lead.interval.map(points).sort((a, b) => Number(a) - Number(b));
  const way = lead.share > 0 ? "easier" : "harder";
  const isClear = beyondChance && lead.interval[0] * lead.interval[1] > 0;
  const verdict = !usual
    ? `The bot wins ${percent(own.share)} of its games.`
    : beyondChance
      ? `${isEarly ? "So far the" : "The"} game is ${way}, by ${points(lead.share)} wins in 100${isClear ? ` (between ${least} and ${most})` : ""}.`
      : `After ${games} games, any difference could be chance.`;
  const sides: [string, Total][] = usual
    ? [
        [name, own],
        ["The usual game", usual],
      ]
    : [["Your adventure", own]];
  const causes = [...new Set(sides.flatMap(([, { losses }]) => Object.keys(losses)))].sort(
    (a, b) => (own.losses[b] ?? 0) - (own.losses[a] ?? 0),
  );
  return [
    h("p", "verdict", verdict),
    h("div", "rates", ...sides.map(([label, total]) => rate(label, total, games))),
    h("p", "faint", "The true chance of a win lies in the band, 19 times in 20. More games narrow it."),
    causes.length > 0 &&
      table("Why games were lost", [
        ["Why games were lost", ...sides.map(([label]) => label)],
        ...causes.map((cause) => [capitalized(cause.replaceAll("_", " ")), ...sides.map(([, { losses }]) => String(losses[cause] ?? 0))]),
      ]),
    unused && [
      h("h3", {}, "Never used, so these games say nothing of them"),
      list(
        "unused",
        unused.map((key) => h("samp", {}, key)),
      ),
    ],
  ];
}

function rate(label: string, { share, interval: [from, to], wins }: Total, games: number): HTMLElement {
  const across = (part: number) => `${100 * part}%`;
  return h(
    "div",
    "rate",
    h("span", {}, label),
    h("strong", {}, percent(share)),
    svg(
      "svg",
      { "aria-hidden": "true" },
      svg("rect", { class: "track", width: "100%", y: 5, height: 8, rx: 4 }),
      svg("rect", { class: "band", x: across(from), width: across(to - from), y: 2, height: 14, rx: 4 }),
      svg("line", { x1: across(share), x2: across(share), y2: 18 }),
    ),
    h("small", {}, `${wins} of ${games} won; ${percent(from)} to ${percent(to)}`),
  );
}
