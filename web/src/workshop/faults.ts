import { button, h } from "../dom";
import type { Fault } from "../protocol";
import type { Desk } from "./desk";
import { list } from "./parts";

/** Lists faults. Each in one of the project's files leads to its line. */
export function faultList(desk: Desk, faults: Fault[]): HTMLElement {
  return list(
    "faults",
    faults.map((fault) => {
      const path = desk.pathOf(fault);
      const place = `${path ?? fault.file}${fault.line ? `:${fault.line}` : ""}`;
      const words = [
        h("b", fault.warning ? "notable" : "bad", fault.warning ? "Warning" : "Error"),
        " ",
        h("samp", {}, place),
        " ",
        fault.text,
      ];
      return path ? button("", () => desk.controls.openFile(path, fault.line), words) : h("p", {}, words);
    }),
  );
}
