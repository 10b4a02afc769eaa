import type { App } from "../app";
import { button, download, fill, form, h } from "../dom";
import { openButton } from "../drops";
import { fromBase64 } from "../engine";
import { icon } from "../icons";
import type { StoredGame } from "../library";
import { resume, start } from "../play";
import type { Assignment, Section, Student } from "../protocol";
import { describeGame } from "./games";
import { sheet } from "./sheet";

const handingIn: Section = {
  title: "How to hand in",
  blocks: [
    { paragraph: "Every answer is stored in this browser as you give it, so you can close the page and come back." },
    {
      paragraph:
        'When you are done, press "Download the file to hand in", and hand in that file as it is. This page sends nothing to anyone.',
    },
  ],
};

async function gamesFor(app: App, assignment: string, student?: string): Promise<StoredGame[]> {
  return (await app.library.games()).filter(({ about }) => about.assignment === assignment && (!student || about.student === student));
}

export async function showAssignment(app: App, assignment: Assignment): Promise<void> {
  const desk = h("section", { class: "panel desk", "aria-label": "Your games" });
  const askForId = () => {
    const field = h("input", { name: "student", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
    const submit = app.does(async () => {
      await showStudent(await app.engine.call("student", field.value));
      desk.querySelector<HTMLElement>(".dungeons button")?.focus();
    });
    const advice = "Your dungeon is made from your id, so check it: a game under another id may earn nothing.";
    fill(
      desk,
      form("identity", submit, h("label", {}, "Your student id", field), h("button", { class: "primary", type: "submit" }, "Go on")),
      h("p", "faint", advice),
    );
    return field;
  };
  const showStudent = async (student: Student) => {
    const games = await gamesFor(app, assignment.key, student.id);
    fill(
      desk,
      h(
        "div",
        "who",
        h("p", {}, "Playing as ", h("strong", {}, student.id)),
        button("plain", () => askForId().focus(), "Change the id"),
      ),
      h(
        "ul",
        "dungeons",
        student.seeds.map((_, i) => dungeonRow(app, student, i, games)),
      ),
      games.length > 0 && handInButton(app, assignment.key, student.id),
    );
  };
  const known = (await gamesFor(app, assignment.key))[0]?.about.student;
  await (known ? app.engine.call("student", known).then(showStudent, askForId) : askForId());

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
      desk,
      h("div", "handout", [...assignment.lead, handingIn].map(section)),
      h("details", "panel handout", h("summary", {}, "Every rule, to look up"), assignment.reference.map(section)),
      h("div", "row", openButton(app, "Open a save")),
    ),
  );
}

function dungeonRow(app: App, student: Student, index: number, games: StoredGame[]): HTMLElement {
  const latest = games.find(({ about }) => about.seed === student.seeds[index]);
  const play = app.does(() => start(app, { student: student.id, dungeon: index + 1 }));
  const name = student.seeds.length > 1 ? `Dungeon ${index + 1}` : "Your dungeon";
  const actions = () => {
    if (!latest) {
      return button("primary", play, "Play");
    }
    const open = app.does(() => resume(app, latest.key));
    return latest.about.outcome
      ? [button("plain", open, "See the end"), button("", play, "Play again")]
      : button("primary", open, "Continue");
  };
  return h(
    "li",
    {},
    h("p", {}, h("strong", {}, name), h("span", "faint", latest ? describeGame(latest) : "Not started")),
    h("div", "row", actions()),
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

/** A button that downloads all of a student's games for an assignment, as one file. */
export function handInButton(app: App, assignment: string, student: string): HTMLElement {
  const handIn = async () => {
    const games = (await gamesFor(app, assignment, student)).reverse();
    const saves = await Promise.all(games.map(({ key }) => app.library.text(key)));
    const file = await app.engine.call("handIn", { student, saves });
    download(file.name, fromBase64(file.data));
  };
  return button("primary hand-in", app.does(handIn), icon("download"), "Download the file to hand in");
}
