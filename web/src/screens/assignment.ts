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
import { describeGame, showGames } from "./games";
import { credit, sheet } from "./sheet";

function handingIn(app: App): Section {
  const how = 'When you are done, press "Download the file to hand in", and hand in that file as it is. This page sends nothing to anyone.';
  return { title: "How to hand in", blocks: [{ paragraph: app.library.promise }, { paragraph: how }] };
}

export async function showAssignment(app: App, assignment: Assignment): Promise<void> {
  const desk = h(
    "section",
    { class: "panel desk", "aria-label": "Your games" },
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
      h("details", "panel handout", h("summary", {}, "Every rule, to look up"), assignment.reference.map(section)),
      h(
        "div",
        "row",
        openButton(app, "Open a save"),
        pasteButton(app),
        button(
          "plain",
          app.does(() => showGames(app)),
          icon("games"),
          "Your games",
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
    form("identity", submit, h("label", {}, "Your student id", field), h("button", { class: "primary", type: "submit" }, "Go on")),
    h("p", "faint", "Your dungeon is made from your id, so check it: a game under another id may earn nothing."),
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
    const name = assignment.dungeons > 1 ? `Dungeon ${dungeon}` : "Your dungeon";
    return dungeonRow(app, name, own, standing.most, () => start(app, { student, dungeon }));
  });
  return [
    h("div", "who", markSoFar(assignment, standing, games), button("plain", changeId, `Not ${student}? Change the id`)),
    h("ul", "dungeons", rows),
    games.length > 0 && handInButton(app),
  ];
}

function dungeonsOf(assignment: Assignment): number[] {
  return Array.from({ length: assignment.dungeons }, (_, i) => i + 1);
}

function markSoFar(assignment: Assignment, { mark, most }: Standing, games: Marked[]): HTMLElement {
  const left = dungeonsOf(assignment).filter((n) => !games.some(({ dungeon, fault, about }) => dungeon === n && !fault && about.outcome));
  const remaining = left.length === 0 ? "You have finished every dungeon." : `Still to finish: dungeon ${left.join(", dungeon ")}.`;
  return h(
    "p",
    "mark",
    h("strong", {}, mark ? `Your mark so far: ${mark} out of ${most}` : "Your instructor will have to decide your mark"),
    assignment.dungeons > 1 && h("span", "faint", remaining),
  );
}

/** Shows the game that counts, and the last one played if that is another. */
function dungeonRow(app: App, name: string, games: Marked[], most: string, play: () => Promise<void>): HTMLElement {
  const [latest] = games;
  const best = games.find(({ isBest }) => isBest);
  const open = (game: Marked) => app.does(() => resume(app, game.key));
  const inPlay = games.find(({ about, fault }) => !about.outcome && !fault);
  const worth = ({ fault, points }: Marked) => (fault ? `no marks, since ${fault}` : `${points} out of ${most}`);
  const line = (label: string, game: Marked) => h("span", "faint", `${label}: ${describeGame(game)} · ${worth(game)}`);
  return h(
    "li",
    {},
    h(
      "p",
      {},
      h("strong", {}, name),
      best && line("The game that counts", best),
      latest ? latest !== best && line("Your latest", latest) : h("span", "faint", "Not started"),
    ),
    h(
      "div",
      "row",
      best?.about.outcome && button("plain", open(best), "See the end"),
      inPlay ? button("primary", open(inPlay), "Continue") : button(best ? "" : "primary", app.does(play), best ? "Play again" : "Play"),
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
        const earns = game && !game.fault ? `${game.points} out of ${standing.most}` : "no marks";
        fill(place, h("p", {}, `This game earns ${earns}.`), markSoFar(assignment, standing, games));
      },
      (error) => fill(place, messageOf(error)),
    );
  }
  return place;
}

/** A button that downloads all of a student's games for an assignment, as one file. */
export function handInButton(app: App): HTMLElement {
  const handIn = app.does(() => downloadHandIn(app, app.sitting?.game.about));
  return button("primary hand-in", handIn, icon("download"), "Download the file to hand in");
}
