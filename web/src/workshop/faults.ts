import { button, type Child, h } from "../dom";
import type { Fault } from "../protocol";
import type { Desk } from "./desk";
import { list } from "./parts";

const mostHeirs = 5;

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
      return path ? [button("", () => desk.controls.openFile(path, fault.line), words), mends(desk, path, fault)] : h("p", {}, words);
    }),
  );
}

/** Offers ways to mend a picture's line whose monster, or other entry, has been renamed or removed. */
function mends({ project, reading }: Desk, path: string, fault: Fault): Child {
  const [, id, section] = /^"([\p{L}\p{N}_]+)" is not among this game's (\w+)/u.exec(fault.text) ?? [];
  const file = project.file(path);
  const lines = file.text.split("\n");
  const line = lines[fault.line - 1] ?? "";
  const key = new RegExp(`^([^=]*?)(["']?)${id}\\2(?=\\s*=)`, "iu");
  if (!id || !/^look\.toml$/i.test(path) || !key.test(line)) {
    return undefined;
  }
  const mend = (label: string, ...mended: string[]) =>
    button(
      "",
      () => project.files.includes(file) && project.put([{ path, text: lines.toSpliced(fault.line - 1, 1, ...mended).join("\n") }]),
      label,
    );
  const heirs = (reading?.things ?? []).filter(
    ({ isNew, picture }) => isNew && picture.startsWith(`${section}.`) && !reading?.look?.pictures[picture],
  );
  const gifts = heirs.slice(0, mostHeirs).map(({ name, picture }) => {
    const heir = picture.slice(`${section}.`.length);
    return mend(
      `Give its picture to ${name}`,
      line.replace(key, (_, start) => start + (/^\w+$/.test(heir) ? heir : JSON.stringify(heir))),
    );
  });
  return h("div", "actions mends", h("span", {}, "Was it renamed or removed?"), gifts, mend("Remove its picture's line"));
}
