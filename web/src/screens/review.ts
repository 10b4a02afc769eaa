import type { App } from "../app";
import { button, fill, h } from "../dom";
import { keep, kept } from "../keepsakes";
import { messageOf } from "../notices";
import { begin } from "../play";
import type { Moment, Review, SaveFile, Share, Swing } from "../protocol";
import { say, speech } from "../say";
import type { Sitting } from "../sitting";
import { chart } from "./chart";
import { sheet } from "./sheet";

/** Shows a rough review stage by stage, and then works out the full one while the player reads. That is kept, so it is worked out only once. */
export function showReview(app: App, { file: save, game }: Sitting, back: () => void | Promise<void>): void {
  const progress = h("progress", { value: 0, "aria-label": say("The review") });
  const state = h("span", { role: "status" }, say("Taking a first look…"));
  const findings = h("div", "findings");
  const screen = sheet(app, "review", say("The review"), async () => back(), h("p", "waiting faint", progress, state), findings);
  const left = app.show(screen, `game=${game.key}&review`);

  const draw = (review: Review, rough: boolean) => {
    // Whatever the player has opened or moved to stays so, if the new review has the same moment.
    const opened = [...findings.querySelectorAll("details[open]")].map(({ id }) => id);
    const focused = findings.contains(document.activeElement) ? document.activeElement?.id : undefined;
    // The margins of a first look are too wide for its sums to mean anything.
    const isSure = !review.partial && !rough;
    fill(
      findings,
      !review.partial &&
        review.verdict &&
        h("p", "summary", rough ? say("A first guess: {verdict}", { verdict: review.verdict }) : review.verdict),
      isSure && review.summary && h("p", {}, review.summary),
      chart(review),
      isSure && review.account && account(review.account),
      !review.partial && review.notes?.map((note) => h("p", {}, note)),
      review.moments.length > 0 && h("h2", {}, say("The choices that cost most")),
      review.moments.map((moment, i) => momentCard(app, save, moment, i + 1)),
      luck("good", review.best_luck),
      luck("bad", review.worst_luck),
      !review.partial && retryButton(app, save, 0, "retry-start", say("Retry from the start, with fresh dice")),
    );
    for (const id of opened) {
      document.getElementById(id)?.setAttribute("open", "");
    }
    document.getElementById(focused ?? "")?.focus({ preventScroll: true });
  };
  const pass = async (rough: boolean) => {
    const { review, done } = await app.helpers.finish(await app.engine.call("review", { ...save, rough }), left, (step) => {
      progress.value = step.progress;
      if (step.review && !step.done) {
        draw(step.review, rough);
      }
    });
    return done && !left.aborted ? review : undefined;
  };
  const workOut = async () => {
    const earlier = await kept(game.key, "review");
    if (earlier?.at === save.text.length && earlier.language === speech.code) {
      return earlier.review;
    }
    const rough = left.aborted ? undefined : await pass(true);
    if (!rough) {
      return undefined;
    }
    draw(rough, true);
    state.textContent = say("This is a first look. Making sure…");
    return pass(false);
  };
  workOut()
    .then((review) => {
      if (review) {
        void keep(game.key, "review", { at: save.text.length, language: speech.code, review });
        draw(review, false);
        state.textContent = say("From {count} game{unless count=1:s} that the bot played on copies of this one.", {
          count: review.play_outs,
        });
      }
    })
    .catch((error) => fill(state, h("span", "bad", messageOf(error))))
    .finally(() => progress.remove());
}

/** The better answer is folded away, so that a retry need not give it away. */
function momentCard(app: App, save: SaveFile, moment: Moment, number: number): HTMLElement {
  const labelled = (label: string, text: string) => h("p", {}, h("strong", {}, `${label} `), text);
  return h(
    "section",
    "panel moment",
    h("h3", {}, h("span", "number", String(number)), moment.heading),
    moment.situation && h("p", "faint", moment.situation),
    labelled(say("You played:"), moment.played_text),
    h(
      "details",
      { id: `better-${moment.at}` },
      h("summary", { id: `reveal-${moment.at}` }, say("What was better")),
      labelled(say("Better:"), moment.better_text),
      labelled(say("Why:"), moment.why),
    ),
    retryButton(app, save, moment.at, `retry-${moment.at}`, say("Retry from here")),
  );
}

function retryButton(app: App, save: SaveFile, at: number, id: string, label: string): HTMLElement {
  const retry = async () => begin(app, await app.engine.call("retry", { ...save, at }), app.sitting);
  return button({ id, class: "retry" }, app.does(retry), label);
}

function account(entries: Share[]): HTMLElement {
  const lines = entries.map(({ points, figure, text }) => h("p", {}, h("strong", points < 0 ? "bad" : "good", `${figure} `), text));
  return h("section", "panel account", h("h2", {}, say("How your choices add up, in points")), lines);
}

function luck(tone: string, swing: Swing | undefined): HTMLElement | undefined {
  return swing && h("p", {}, h("strong", tone, `${swing.heading} `), swing.text);
}
