import { App, type Screens } from "./app";
import { byId } from "./dom";
import { acceptDrops } from "./drops";
import { compile, Engine } from "./engine";
import { Library } from "./library";
import { messageOf } from "./notices";
import { resumeFromAddress } from "./play";
import { showAssignment } from "./screens/assignment";
import { showEnding } from "./screens/ending";
import { showSetup } from "./screens/setup";
import { showTitle } from "./screens/title";
import { Table } from "./table/table";
import { restoreTheme } from "./theme";

const screens: Screens = {
  home: (app) => (app.assignment ? showAssignment(app, app.assignment) : showTitle(app)),
  setup: showSetup,
  game: (app) => new Table(app),
  ending: showEnding,
};

function progress(step: number, text: string): void {
  byId("progress").setAttribute("value", String(step));
  byId("stage").textContent = text;
}

async function launch(): Promise<void> {
  restoreTheme();
  progress(2, "Unpacking the dungeon…");
  const library = Library.open();
  const engine = new Engine(await compile(byId("engine").textContent));
  byId("engine").remove();
  progress(3, "Waking the monsters…");
  const publication = byId("publication").textContent;
  const welcome = await engine.call("welcome", publication);
  engine.repeatAfterStop("welcome", publication);
  const app = new App(engine, await library, welcome, screens);
  acceptDrops(app);
  await app.run(() => resumeFromAddress(app));
}

launch().catch((error) => {
  byId("screen").removeAttribute("aria-busy");
  progress(0, `The game could not start: ${messageOf(error)}. It needs a whole copy of this page, and a browser from 2024 or later.`);
});
