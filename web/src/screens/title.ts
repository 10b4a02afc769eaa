import type { App } from "../app";
import { button, h } from "../dom";
import { openButton, pasteButton } from "../drops";
import { icon } from "../icons";
import { cast, cover, drawing } from "../pictures";
import { resume, start } from "../play";
import type { Adventure } from "../protocol";
import { paint, themeButton } from "../theme";
import { showSource, showWorkshop } from "../workshop/door";
import { describeGame, showGames } from "./games";
import { showScores } from "./scores";
import { showSetup } from "./setup";
import { credit } from "./sheet";

export async function showTitle(app: App): Promise<void> {
  const [main, ...others] = app.welcome.adventures;
  const { own: games, others: elsewhere } = await app.games();
  const last = games.find((game) => !game.about.outcome);
  const today = new Date().toISOString().slice(0, "2000-01-01".length);
  const daily = games.find(({ about }) => about.daily === today && !about.outcome && !about.repeat && !about.retry);
  const lesson = games.length === 0 ? others.find(({ tutorial }) => tutorial) : undefined;
  const plain = !app.welcome.published;
  const entry = (primary: boolean, label: string, note: string, task: () => Promise<void>) =>
    button(primary ? "entry primary" : "entry", app.does(task), h("strong", {}, label), h("span", {}, note));
  const card = ({ id, title, summary, theme = {} }: Adventure) => {
    const play = app.does(() => start(app, { choice: { adventure: id } }));
    const poster = h("span", "poster", drawing(theme.cover ?? ""));
    paint(poster, theme, true);
    return button("entry", play, poster, h("span", "about", h("strong", {}, title), h("span", {}, summary)));
  };

  app.show(
    h(
      "main",
      "sheet title",
      h("div", "corner", themeButton()),
      h(
        "div",
        "hero lit",
        h("div", "parade", cast().toSpliced(3, 0, cover())),
        h("h1", {}, main?.title),
        h("p", "summary", main?.summary),
        main?.mods && h("p", "faint", `With ${main.mods.join(", ")}`),
      ),
      h(
        "div",
        "entries",
        last && entry(true, "Continue", describeGame(last), () => resume(app, last.key)),
        lesson && entry(true, "Learn to play", "The tutorial: a few minutes", () => start(app, { choice: { adventure: lesson.id } })),
        entry(!last && !lesson, "New game", "Dealt at random", () => start(app, {})),
        plain && daily && entry(false, "Today's daily", `Continue from turn ${daily.about.turn}`, () => resume(app, daily.key)),
        plain && !daily && entry(false, "Today's daily", "One dungeon for everyone", () => start(app, { daily: true })),
        plain && entry(false, "Workshop", "Make a mod, or set a class", () => showWorkshop(app)),
        !plain && entry(false, "See how this was made", "Open a copy in the workshop", () => showSource(app)),
      ),
      h(
        "div",
        "row",
        plain &&
          button(
            "plain",
            app.does(() => showSetup(app)),
            icon("setup"),
            "Rules, levels and mods",
          ),
        games.length + elsewhere.length > 0 &&
          button(
            "plain",
            app.does(() => showGames(app)),
            icon("games"),
            "Your games",
          ),
        button(
          "plain",
          app.does(() => showScores(app)),
          icon("scores"),
          "Scores",
        ),
        openButton(app, plain ? "Open a file" : "Open a save"),
        pasteButton(app),
      ),
      others.length > 0 && [h("h2", {}, "More adventures"), h("div", "cards", others.filter((other) => other !== lesson).map(card))],
      h("p", "faint", `Dungeon Escape ${app.welcome.version}. It all runs in this page. ${app.library.promise}`),
      credit(),
    ),
  );
}
