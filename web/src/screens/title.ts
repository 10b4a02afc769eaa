import type { App } from "../app";
import { button, h } from "../dom";
import { openButton, pasteButton } from "../drops";
import { icon } from "../icons";
import { languageMenu } from "../language_menu";
import { cast, cover, drawing } from "../pictures";
import { resume, start } from "../play";
import type { Adventure } from "../protocol";
import { say } from "../say";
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
      h("div", "corner", languageMenu(app), themeButton()),
      h(
        "div",
        "hero lit",
        h("div", "parade", cast().toSpliced(3, 0, cover())),
        h("h1", {}, main?.title),
        h("p", "summary", main?.summary),
        main?.mods && h("p", "faint", say("With {mods}", { mods: main.mods.join(", ") })),
      ),
      h(
        "div",
        "entries",
        last && entry(true, say("Continue"), describeGame(last), () => resume(app, last.key)),
        lesson &&
          entry(true, say("Learn to play"), say("The tutorial: a few minutes"), () => start(app, { choice: { adventure: lesson.id } })),
        entry(!last && !lesson, say("New game"), say("Dealt at random"), () => start(app, {})),
        plain &&
          daily &&
          entry(false, say("Today's daily"), say("Continue from turn {turn}", { turn: daily.about.turn }), () => resume(app, daily.key)),
        plain && !daily && entry(false, say("Today's daily"), say("One dungeon for everyone"), () => start(app, { daily: true })),
        plain && entry(false, say("Workshop"), say("Make a mod, or set a class"), () => showWorkshop(app)),
        !plain && entry(false, say("See how this was made"), say("Open a copy in the workshop"), () => showSource(app)),
      ),
      h(
        "div",
        "row",
        plain &&
          button(
            "plain",
            app.does(() => showSetup(app)),
            icon("setup"),
            say("Rules, levels and mods"),
          ),
        games.length + elsewhere.length > 0 &&
          button(
            "plain",
            app.does(() => showGames(app)),
            icon("games"),
            say("Your games"),
          ),
        button(
          "plain",
          app.does(() => showScores(app)),
          icon("scores"),
          say("Scores"),
        ),
        openButton(app, plain ? say("Open a file") : say("Open a save")),
        pasteButton(app),
      ),
      others.length > 0 && [h("h2", {}, say("More adventures")), h("div", "cards", others.filter((other) => other !== lesson).map(card))],
      h(
        "p",
        "faint",
        say("Dungeon Escape {version}. It all runs in this page.", { version: app.welcome.version }),
        " ",
        app.library.promise,
      ),
      credit(),
    ),
  );
}
