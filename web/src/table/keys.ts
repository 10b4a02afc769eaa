import type { CommandLine } from "./command_line";

const directions: Record<string, string> = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };

/** Outside a text field, an arrow takes a step, an option's key picks it, Enter sends the line, and any other letter starts a command. */
export function listenForKeys(table: HTMLElement, commandLine: CommandLine, signal: AbortSignal): void {
  const press = (event: KeyboardEvent) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, dialog");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const isOnControl = event.target instanceof Element && event.target.closest("button, a, summary");
    const direction = directions[event.key];
    const wanted = direction ? `[data-way="${direction}"]` : `[data-key="${CSS.escape(event.key.toLowerCase())}"]`;
    const target = table.querySelector<HTMLElement>(`.choices ${wanted}`);
    if (target) {
      event.preventDefault();
      // A held key may walk, but must not answer questions that the player has not seen.
      if (direction || !event.repeat) {
        target.click();
      }
    } else if (event.key === "Enter" && !event.repeat && !isOnControl) {
      commandLine.enter();
    } else if (/^[\p{L}/?]$/u.test(event.key)) {
      commandLine.focus();
    }
  };
  addEventListener("keydown", press, { signal });
}
