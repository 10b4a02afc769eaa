import type { App } from "../app";
import { button, h } from "../dom";
import { downloadSave } from "../downloads";
import { icon } from "../icons";
import { languageMenu } from "../language_menu";
import { picture } from "../pictures";
import { again, start } from "../play";
import type { End } from "../protocol";
import { around, say } from "../say";
import { newsLines } from "../table/log";
import { themeButton } from "../theme";
import { handInButton, markOfThisGame } from "./assignment";
import { showReview } from "./review";
import { showScores } from "./scores";
import { definitions } from "./sheet";

export function showEnding(app: App, end: End): void {
  const { sitting } = app;
  const about = sitting?.game.about;
  const isStudent = Boolean(app.assignment || about?.student);
  const offer = (label: string, task: () => Promise<void>) => button("", app.does(task), label);
  const lastWords = newsLines((end.news ?? []).filter(({ kind }) => kind !== "moved"));
  app.show(
    h(
      "main",
      `sheet ending ${end.outcome}`,
      h(
        "div",
        "corner",
        button(
          "plain",
          app.does(() => app.home()),
          icon("menu"),
          say("Menu"),
        ),
        languageMenu(app),
        themeButton(),
      ),
      h(
        "div",
        "hero lit",
        h("div", "parade", picture(end.outcome)),
        h("h1", {}, end.outcome === "won" ? say("Victory") : say("Defeat")),
        h("p", "summary", end.text),
      ),
      lastWords.length > 0 && h("div", "last-words", lastWords),
      h("p", "score", around(say("Score {score}"), h("strong", {}, String(end.score)))),
      end.standing && h("p", "faint", end.standing),
      isStudent && handInButton(app),
      h(
        "div",
        "row",
        end.tutorial &&
          !isStudent &&
          button(
            "primary",
            app.does(() => start(app, {})),
            say("New game: the real thing"),
          ),
        sitting &&
          button(
            isStudent || end.tutorial ? "" : "primary",
            () => showReview(app, sitting, () => showEnding(app, end)),
            icon("review"),
            say("Review the game"),
          ),
        end.nextLevel > 0 &&
          !isStudent &&
          offer(say("Level {level}: one more hardship", { level: end.nextLevel }), () => again(app, { nextLevel: true })),
        end.again &&
          !isStudent && [
            offer(say("Another game"), () => again(app, {})),
            offer(say("The same seed again"), () => again(app, { sameSeed: true })),
          ],
      ),
      // The mark is filled in later, so it goes below the buttons, where it cannot move them.
      about && app.isAssigned(about) && markOfThisGame(app),
      definitions("panel statistics", end.statistics),
      !isStudent &&
        h(
          "div",
          "row",
          button("plain", () => downloadSave(app), icon("download"), say("Download the save")),
          button(
            "plain",
            app.does(() => showScores(app)),
            icon("scores"),
            say("Scores"),
          ),
        ),
    ),
  );
}
