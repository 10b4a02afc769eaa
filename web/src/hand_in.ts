// A student's games for an assignment, and what they earn.
import type { App } from "./app";
import type { StoredGame } from "./library";
import type { About, Assignment, MarkedGame, Standing } from "./protocol";

export type Marked = StoredGame & MarkedGame;

/** Marks the games that a student has stored for an assignment. They come back with the last played first. */
export async function markGames(app: App, assignment: Assignment, student: string): Promise<{ standing: Standing; games: Marked[] }> {
  const stored = (await app.titledGames()).filter(({ about }) => about.student === student && about.assignment?.startsWith(assignment.key));
  const standing = await app.engine.call("standing", { student, saves: await textsOf(app, stored) });
  const games = standing.games.flatMap((marked, i) => (stored[i] && marked.dungeon > 0 ? [{ ...stored[i], ...marked }] : []));
  return { standing, games };
}

function textsOf(app: App, games: StoredGame[]): Promise<string[]> {
  return Promise.all(games.map(({ key }) => app.library.text(key)));
}

/** The saves to hand in, oldest first. If a game is given that is of some other assignment, they are that one's. */
export async function savesToHandIn(app: App, game?: About): Promise<{ student: string; saves: string[] }> {
  const student = game?.student ?? app.student ?? "";
  const games =
    app.assignment && (!game?.student || app.isAssigned(game))
      ? (await markGames(app, app.assignment, student)).games
      : (await app.library.games()).filter(({ about }) => about.student === student && about.assignment === game?.assignment);
  return { student, saves: await textsOf(app, games.reverse()) };
}
