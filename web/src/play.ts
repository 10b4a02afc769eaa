// Starting, resuming and leaving games, and keeping each answer stored.
import type { App, GameScreen } from "./app";
import { downloadGame } from "./downloads";
import { Overtaken } from "./library";
import { Setback } from "./notices";
import type { Again, Frame, Records, Start } from "./protocol";
import { Sitting } from "./sitting";

export async function start(app: App, request: Omit<Start, keyof Records>): Promise<void> {
  await begin(app, await app.engine.call("start", { ...request, ...(await app.library.records()) }));
}

export async function again(app: App, request: Omit<Again, keyof Records>): Promise<void> {
  await begin(app, await app.engine.call("again", { ...request, ...(await app.library.records()) }));
}

/** Shows the first frame of a game that is not yet stored. */
export async function begin(app: App, frame: Frame): Promise<void> {
  if (frame.stored) {
    app.sit(await Sitting.create(app.library, app.origin, frame.stored));
  }
  await follow(app, { ...frame, stored: undefined });
}

export async function resume(app: App, key: string): Promise<void> {
  app.sit(undefined);
  try {
    const sitting = await Sitting.open(app.library, key);
    app.sit(sitting);
    await follow(app, await app.engine.call("resume", { ...sitting.file, ...(await app.library.records()) }));
  } catch (error) {
    await app.home();
    throw error instanceof Overtaken ? overtaken(app, error) : error;
  }
}

/** Opens the page where it was before a reload. */
export async function resumeFromAddress(app: App): Promise<void> {
  const key = new URLSearchParams(location.hash.slice(1)).get("game");
  await (key ? resume(app, key) : app.home());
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
    return new Error("This game has been played on in another tab, so that answer was not stored. Continue it to catch up.");
  }
  const text = "This game has been played on in another tab. Your turns here are now a game of their own, in Your games.";
  return new Setback(text, { label: "Download it", act: app.does(() => downloadGame(app, copy)) });
}

/** Stores a frame before showing it, so that whatever the player has seen survives a reload. */
async function follow(app: App, frame: Frame, table?: GameScreen): Promise<void> {
  if (frame.stored) {
    await app.sitting?.store(frame.stored);
  }
  if (frame.scene) {
    (table ?? app.screens.game(app)).draw(frame.scene, frame);
  } else if (frame.end) {
    app.screens.ending(app, frame.end);
  } else {
    await app.home();
  }
  if (frame.failure) {
    throw new Error(frame.failure);
  }
}
