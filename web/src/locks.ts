import { say } from "./say";

/** A reloaded tab may ask before its old self has let go. */
const longestWaitMs = 1000;

function inAnotherTab(): Error {
  return new Error(say("This game is open in another tab. Play it there, or close that tab and try again."));
}

/**
 * Claims a game for this tab, and returns how to let it go. It fails if another tab has the game.
 * Where a browser offers no locks it always succeeds, and the library's revisions keep the save safe.
 */
export function claim(key: string): Promise<() => void> {
  return new Promise((resolve, reject) => {
    const unlocked = () => resolve(() => {});
    if (!navigator.locks) {
      unlocked();
      return;
    }
    navigator.locks
      .request(
        `dungeon-escape ${key}`,
        { signal: AbortSignal.timeout(longestWaitMs) },
        () => new Promise<void>((release) => resolve(release)),
      )
      .catch((error: DOMException) => (["TimeoutError", "AbortError"].includes(error.name) ? reject(inAnotherTab()) : unlocked()));
  });
}
