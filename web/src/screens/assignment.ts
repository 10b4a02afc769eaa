import type { App } from "../app";
import { button, type Child, fill, form, h } from "../dom";
import { downloadHandIn } from "../downloads";
import { openButton, pasteButton } from "../drops";
import { type Marked, markGames } from "../hand_in";
import { icon } from "../icons";
import { messageOf } from "../notices";
import { cast, cover } from "../pictures";
import { resume, start } from "../play";
import type { Assignment, Section, Standing } from "../protocol";
import { say } from "../say";
import { describeGame, showGames } from "./games";
import { credit, sheet } from "./sheet";

function handingIn(app: App): Section {
  const how = say(
    'When you are done, press "Download the file to hand in", and hand in that file as it is. This page sends nothing to anyone.',
  );
  return { title: say("How to hand in"), blocks: [{ paragraph: app.library.promise }, { paragraph: how }] };
}

export async function showAssignment(app: App, assignment: Assignment): Promise<void> {
  const desk = h(
    "section",
    { class: "panel desk", "aria-label": say("Your games") },
    await (app.student ? work(app, assignment, app.student) : idForm(app)),
  );
  const leave = () => {
    app.assignment = undefined;
    return app.home();
  };
  app.show(
    sheet(
      app,
      "assignment",
      assignment.title,
      app.welcome.published ? undefined : leave,
      h("div", "hero low lit", h("div", "parade", cast().toSpliced(3, 0, cover()))),
      desk,
      h("div", "handout", [...assignment.lead, handingIn(app)].map(section)),
      h("details", "panel handout", h("summary", {}, say("Every rule, to look up")), assignment.reference.map(section)),
      h(
        "div",
        "row",
        openButton(app, say("Open a save")),
        pasteButton(app),
        button(
          "plain",
          app.does(() => showGames(app)),
          icon("games"),
          say("Your games"),
        ),
      ),
      credit(),
    ),
  );
}

function idForm(app: App): HTMLElement[] {
  const field = h("input", { name: "student", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  const submit = app.does(async () => {
    app.student = await app.engine.call("student", field.value);
    await app.home();
    document.querySelector<HTMLElement>(".dungeons button")?.focus();
  });
  return [
    form(
      "identity",
      submit,
      h("label", {}, say("Your student id"), field),
      h("button", { class: "primary", type: "submit" }, say("Go on")),
    ),
    h("p", "faint", say("Your dungeon is made from your id, so check it: a game under another id may earn nothing.")),
  ];
}

async function work(app: App, assignment: Assignment, student: string): Promise<Child[]> {
  const { standing, games } = await markGames(app, assignment, student);
  const changeId = app.does(async () => {
    app.student = undefined;
    await app.home();
    document.querySelector<HTMLElement>(".identity input")?.focus();
  });
  const rows = dungeonsOf(assignment).map((dungeon) => {
    const own = games.filter((game) => game.dungeon === dungeon);
    const name = assignment.dungeons > 1 ? say("Dungeon {dungeon}", { dungeon }) : say("Your dungeon");
    return dungeonRow(app, name, own, standing.most, () => start(app, { student, dungeon }));
  });
  return [
    h("div", "who", markSoFar(assignment, standing, games), button("plain", changeId, say("Not {student}? Change the id", { student }))),
    h("ul", "dungeons", rows),
    games.length > 0 && handInButton(app),
  ];
}

function dungeonsOf(assignment: Assignment): number[] {
  return Array.from({ length: assignment.dungeons }, (_, i) => i + 1);
}

function markSoFar(assignment: Assignment, { mark, most }: Standing, games: Marked[]): HTMLElement {
  const left = dungeonsOf(assignment).filter((n) => !games.some(({ dungeon, fault, about }) => dungeon === n && !fault && about.outcome));
  const remaining =
    left.length === 0
      ? say("You have finished every dungeon.")
      : say("Still to finish: dungeon{unless count=1:s} {dungeons}.", { count: left.length, dungeons: left.join(", ") });
  return h(
    "p",
    "mark",
    h(
      "strong",
      {},
      mark
        ? say("Your mark so far: {mark} out of {most}", { mark: Number(mark), most: Number(most) })
        : say("Your instructor will have to decide your mark"),
    ),
    assignment.dungeons > 1 && h("span", "faint", remaining),
  );
}

/** Shows the game that counts, and the last one played if that is another. */
function dungeonRow(app: App, name: string, games: Marked[], most: string, play: () => Promise<void>): HTMLElement {
  const [latest] = games;
  const best = games.find(({ isBest }) => isBest);
  const open = (game: Marked) => app.does(() => resume(app, game.key));
  const inPlay = games.find(({ about, fault }) => !about.outcome && !fault);
  const worth = ({ fault, points }: Marked) =>
    fault ? say("no marks, since {fault}", { fault }) : say("{points} out of {most}", { points, most: Number(most) });
  const described = (game: Marked) => ({ game: `${describeGame(game)} · ${worth(game)}` });
  return h(
    "li",
    {},
    h(
      "p",
      {},
      h("strong", {}, name),
      best && h("span", "faint", say("The game that counts: {game}", described(best))),
      latest
        ? latest !== best && h("span", "faint", say("Your latest: {game}", described(latest)))
        : h("span", "faint", say("Not started")),
    ),
    h(
      "div",
      "row",
      best?.about.outcome && button("plain", open(best), say("See the end")),
      inPlay
        ? button("primary", open(inPlay), say("Continue"))
        : button(best ? "" : "primary", app.does(play), best ? say("Play again") : say("Play")),
    ),
  );
}

function section({ title, blocks }: Section): HTMLElement {
  const content = blocks.map(({ paragraph, items }) =>
    items
      ? h(
          "ul",
          {},
          items.map((item) => h("li", {}, item)),
        )
      : h("p", {}, paragraph),
  );
  return h("section", {}, h("h2", {}, title), content);
}

/** What the game that has just ended earns, and the mark so far. They are filled in once the games have been marked. */
export function markOfThisGame(app: App): HTMLElement {
  const place = h("div", { class: "panel", role: "status" });
  const { assignment, student, sitting } = app;
  if (assignment && student) {
    markGames(app, assignment, student).then(
      ({ standing, games }) => {
        const game = games.find(({ key }) => key === sitting?.game.key);
        const earns =
          game && !game.fault
            ? say("This game earns {points} out of {most}.", { points: game.points, most: Number(standing.most) })
            : say("This game earns no marks.");
        fill(place, h("p", {}, earns), markSoFar(assignment, standing, games));
      },
      (error) => fill(place, messageOf(error)),
    );
  }
  return place;
}

/** A button that downloads all of a student's games for an assignment, as one file. */
export function handInButton(app: App): HTMLElement {
  const handIn = app.does(() => downloadHandIn(app, app.sitting?.game.about));
  return button("primary hand-in", handIn, icon("download"), say("Download the file to hand in"));
}
