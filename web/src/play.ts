// Starting, resuming and leaving games, and keeping each answer stored.

import type { App, GameScreen } from "./app";
import { downloadGame } from "./downloads";
import { type Keepsakes, keep, kept } from "./keepsakes";
import { Overtaken } from "./library";
import { Setback } from "./notices";
import type { Again, Frame, Records, Start } from "./protocol";
import { say, speech } from "./say";
import { Sitting } from "./sitting";
import { wear } from "./theme";

export async function start(app: App, request: Omit<Start, keyof Records>): Promise<void> {
  await begin(app, await app.engine.call("start", { ...request, ...(await app.library.records()) }));
}

export async function again(app: App, request: Omit<Again, keyof Records>): Promise<void> {
  await begin(app, await app.engine.call("again", { ...request, ...(await app.library.records()) }), app.sitting);
}

/** Shows the first frame of a game that is not yet stored. */
export async function begin(app: App, frame: Frame, follows?: Sitting): Promise<void> {
  const inherited = follows && (await kept(follows.game.key, "look"));
  const locales = frame.locales ?? (follows && (await kept(follows.game.key, "locales")));
  if (frame.stored) {
    app.sit(await Sitting.create(app.library, app.origin, frame.stored));
  }
  // Another game, or a retry, keeps the look of the one that it follows, even if a reload has forgotten the mod that it came from.
  const look = frame.look?.own ? frame.look : (inherited ?? frame.look);
  wear(look);
  if (look?.own && app.sitting && !app.welcome.published) {
    await keep(app.sitting.game.key, "look", look);
  }
  if (locales && app.sitting) {
    await keep(app.sitting.game.key, "locales", locales);
  }
  await follow(app, { ...frame, stored: undefined });
}

export async function resume(app: App, key: string): Promise<void> {
  app.sit(undefined);
  try {
    const sitting = await Sitting.open(app.library, key);
    app.sit(sitting);
    const [records, locales] = await Promise.all([app.library.records(), kept(key, "locales")]);
    const resumed = app.engine.call("resume", { ...sitting.file, ...records, locales });
    const [frame, look, story] = await Promise.all([resumed, kept(key, "look"), kept(key, "story")]);
    wear(frame.look?.own ? frame.look : (look ?? frame.look));
    await follow(app, frame, undefined, story?.language === speech.code ? story : undefined);
  } catch (error) {
    await app.home();
    throw error instanceof Overtaken ? overtaken(app, error) : error;
  }
}

export async function answer(app: App, table: GameScreen, line: string): Promise<void> {
  try {
    const step = await app.engine.call("answer", line);
    const { frame = {} } = step.done ? step : await table.workOut(step);
    await follow(app, frame, table);
  } catch (error) {
    await app.home();
    throw error instanceof Overtaken ? overtaken(app, error) : error;
  }
}

function overtaken(app: App, { copy }: Overtaken): Error {
  if (!copy) {
    return new Error(say("This game has been played on in another tab, so that answer was not stored. Continue it to catch up."));
  }
  const text = say("This game has been played on in another tab. Your turns here are now a game of their own, in Your games.");
  return new Setback(text, { label: say("Download it"), act: app.does(() => downloadGame(app, copy)) });
}

/** Stores a frame before showing it, so that whatever the player has seen survives a reload. */
async function follow(app: App, frame: Frame, table?: GameScreen, story?: Keepsakes["story"]): Promise<void> {
  if (frame.stored) {
    await app.sitting?.store(frame.stored);
  }
  if (frame.scene) {
    (table ?? app.screens.game(app, story)).draw(frame.scene, frame);
  } else if (frame.end) {
    const { sitting } = app;
    if (sitting && frame.end.news) {
      void keep(sitting.game.key, "story", { at: sitting.text.length, language: speech.code, entries: [frame.end.news] });
    }
    app.screens.ending(app, { news: story?.at === sitting?.text.length ? story?.entries.at(-1) : undefined, ...frame.end });
  } else {
    await app.home();
  }
  if (frame.failure) {
    throw new Error(frame.failure);
  }
}
