// Each screen has an address, so that a reload stays on it and the browser's Back leads to the one before.
import type { App } from "./app";
import { resume } from "./play";
import { showGames } from "./screens/games";
import { showReview } from "./screens/review";
import { showScores } from "./screens/scores";
import { setPlace } from "./workshop/tab";

/** Shows the screen that the address names. */
export function followAddress(app: App, isGoingBack = false): Promise<void> {
  return app.arrive(() => {
    app.sit(undefined);
    setPlace(new URLSearchParams(location.hash.slice(1)).get("workshop"));
    return showNamed(app, location.hash.slice(1), isGoingBack);
  });
}

/** Shows the screen that has a name, as App.show was given it. */
export async function showNamed(app: App, name: string, isGoingBack = false): Promise<void> {
  const address = new URLSearchParams(name);
  const key = address.get("game");
  if (key && !(isGoingBack && (await isAnothers(app, key)))) {
    await resume(app, key);
    if (address.has("review") && app.sitting?.game.about.outcome) {
      showReview(app, app.sitting, () => resume(app, key));
    }
  } else if (address.has("games")) {
    await showGames(app);
  } else if (address.has("scores")) {
    await showScores(app);
  } else if (address.has("setup") && !app.welcome.published) {
    await app.screens.setup(app);
  } else {
    await app.home();
  }
}

/** Back must not put the next student at a computer into the last one's game. */
async function isAnothers(app: App, key: string): Promise<boolean> {
  const about = (await app.library.games()).find((game) => game.key === key)?.about;
  return Boolean(about && app.isAssigned(about) && about.student !== app.student);
}
