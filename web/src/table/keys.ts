import type { CommandLine } from "./command_line";

const ways = { north: "ArrowUp w k", east: "ArrowRight d l", south: "ArrowDown s j", west: "ArrowLeft a h" };

/**
 * Outside a text field, an arrow or one of w a s d takes a step, an option's key picks it, and a slash goes to the command line.
 * No letter starts a command, since one that began with s would be a step south.
 */
export function listenForKeys(table: HTMLElement, commandLine: CommandLine, signal: AbortSignal): void {
  const press = (event: KeyboardEvent) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const isOnControl = event.target instanceof Element && event.target.closest("button, a, summary");
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const way = Object.entries(ways).find(([, keys]) => keys.split(" ").includes(key))?.[0];
    const find = (wanted: string) => table.querySelector<HTMLElement>(`.choices ${wanted}`);
    const option = find(`[data-key="${CSS.escape(key)}"]`);
    const target = option ?? find(`[data-way="${way}"]`);
    if (target) {
      event.preventDefault();
      // A held key may walk, but must not answer questions that the player has not seen.
      if (!option || !event.repeat) {
        target.click();
      }
    } else if (key === "Enter" && !event.repeat && !isOnControl) {
      commandLine.enter();
    } else if (key === "/") {
      event.preventDefault();
      commandLine.focus();
    } else if (commandLine.wantsWords && /^\S$/u.test(key)) {
      commandLine.focus();
    }
  };
  addEventListener("keydown", press, { signal });
}
