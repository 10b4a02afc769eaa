// The ways into the workshop. Its code is not run until somebody goes in.
import type { App } from "../app";
import { currentPlace, takeDrops } from "./tab";

/** An assignment's page has no workshop. */
export function isInWorkshop(app: App): boolean {
  return currentPlace() !== null && !app.assignment;
}

export async function showWorkshop(app: App): Promise<void> {
  await (await import("./home")).showPlace(app, currentPlace() ?? "");
}

/** Opens a copy of what a published page plays. */
export async function showSource(app: App): Promise<void> {
  await (await import("./home")).showSource(app);
}

/** Outside the workshop, a folder or one of a mod's own files leads into it. */
export function acceptModFiles(app: App): void {
  takeDrops(
    (names) =>
      currentPlace() === null &&
      !app.assignment &&
      !app.welcome.published &&
      names.some((name) => /^(\/|monsters\.txt|riddles\.txt|.*\.lua)$/i.test(name)),
    (files) =>
      void app.run(async () => {
        app.sit(undefined);
        await (await import("./home")).startFromFiles(app, await files);
      }),
  );
}
