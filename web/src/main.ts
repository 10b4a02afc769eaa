import { followAddress, showNamed } from "./addresses";
import { App, type Screens } from "./app";
import { ignoreDoubleClicks } from "./clicks";
import { byId, isFramed } from "./dom";
import { acceptDrops } from "./drops";
import { compile, Engine, unpack } from "./engine";
import { openKeepsakes } from "./keepsakes";
import { Library } from "./library";
import { messageOf } from "./notices";
import { loadPictures } from "./pictures";
import { reader, restoreLanguage, say, useSpeech } from "./say";
import { showAssignment } from "./screens/assignment";
import { showEnding } from "./screens/ending";
import { warnOfRisk } from "./screens/games";
import { showSetup } from "./screens/setup";
import { showTitle } from "./screens/title";
import { Table } from "./table/table";
import { restoreTheme, wear } from "./theme";
import { acceptModFiles, isInWorkshop, showWorkshop } from "./workshop/door";

const screens: Screens = {
  home: (app) => (app.assignment ? showAssignment(app, app.assignment) : isInWorkshop(app) ? showWorkshop(app) : showTitle(app)),
  setup: showSetup,
  named: showNamed,
  game: (app, story) => new Table(app, story),
  ending: showEnding,
};

function progress(step: number, text: string): void {
  byId("progress").setAttribute("value", String(step));
  byId("stage").textContent = text;
}

async function launch(): Promise<void> {
  restoreTheme();
  restoreLanguage();
  document.documentElement.classList.toggle("framed", isFramed);
  for (const advice of document.querySelectorAll(".stuck")) {
    advice.remove();
  }
  byId("progress").ariaLabel = say("Loading");
  document.querySelector("h1")?.replaceChildren(document.title);
  progress(2, say("Unpacking the game…"));
  const library = Library.open();
  openKeepsakes();
  const engine = new Engine(await compile(byId("engine").textContent));
  byId("engine").remove();
  progress(3, say("Starting the game…"));
  const publication = byId("publication").textContent;
  engine.onSpeech = useSpeech;
  const spoken = engine.call("speak", reader());
  const welcomed = engine.call("welcome", publication);
  if (!publication && !location.hash) {
    // The engine keeps what it last loaded, so the likeliest game loads while the player reads the menu. Starting it reports any error.
    engine.call("prepare", {}).catch(() => {});
  }
  // The pictures are unpacked while the worker starts.
  const [welcome] = await Promise.all([welcomed, spoken, loadPictures(unpack(byId("pictures").textContent))]);
  byId("pictures").remove();
  wear(welcome.look);
  engine.repeatAfterStop("speak", reader());
  engine.repeatAfterStop("welcome", publication);
  const app = new App(engine, await library, welcome, screens);
  app.library.onChange = () => warnOfRisk(app);
  acceptDrops(app);
  acceptModFiles(app);
  ignoreDoubleClicks();
  addEventListener("popstate", () => void followAddress(app, true));
  await followAddress(app);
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
    fail(say("This site does not let the game run here. Download this page, and open the file in your browser."));
  }
});

launch().catch((error) => {
  if (!isForbidden) {
    fail(
      say("The game could not start: {reason}. It needs a whole copy of this page, and a browser from 2024 or later.", {
        reason: messageOf(error),
      }),
    );
  }
});
