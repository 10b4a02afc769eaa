import { App, type Screens } from "./app";
import { byId, isFramed } from "./dom";
import { acceptDrops } from "./drops";
import { compile, Engine } from "./engine";
import { Library } from "./library";
import { messageOf } from "./notices";
import { resumeFromAddress } from "./play";
import { showAssignment } from "./screens/assignment";
import { showEnding } from "./screens/ending";
import { warnOfRisk } from "./screens/games";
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
  document.documentElement.classList.toggle("framed", isFramed);
  byId("stuck").remove();
  progress(2, "Unpacking the dungeon…");
  const library = Library.open();
  const engine = new Engine(await compile(byId("engine").textContent));
  byId("engine").remove();
  progress(3, "Waking the monsters…");
  const publication = byId("publication").textContent;
  const welcome = await engine.call("welcome", publication);
  engine.repeatAfterStop("welcome", publication);
  const app = new App(engine, await library, welcome, screens);
  app.library.onChange = () => warnOfRisk(app);
  acceptDrops(app);
  await app.run(() => resumeFromAddress(app));
}

function fail(text: string): void {
  if (document.getElementById("stage")) {
    byId("screen").removeAttribute("aria-busy");
    progress(0, text);
  }
}

// The browser reports a site's policy on its own, before or after the error that the policy causes.
let isForbidden = false;
addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective }) => {
  if (disposition === "enforce" && /^(worker|script)-src/.test(effectiveDirective)) {
    isForbidden = true;
    fail("This site does not let the game run here. Download this page, and open the file in your browser.");
  }
});

launch().catch((error) => {
  if (!isForbidden) {
    fail(`The game could not start: ${messageOf(error)}. It needs a whole copy of this page, and a browser from 2024 or later.`);
  }
});
