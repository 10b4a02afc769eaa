// The pane in which one of a project's files is edited.
import { button, fill, h } from "../dom";
import type { Desk } from "./desk";
import { Editor } from "./editor";
import { askName, askToDelete } from "./files";
import { imageOf } from "./picker";

export class FilePane {
  readonly element = h("section", { class: "file", "aria-label": "The editor" });
  path = "";
  private readonly editor: Editor;
  private readonly heading = h("h2");
  private readonly other = h("div", "other");

  constructor(private readonly desk: Desk) {
    const { project } = desk;
    this.editor = new Editor(desk.supplies, (file) => project.put([file], `typing ${file.path}`));
    const rename = () => askName(project, project.file(this.path), (path) => desk.controls.openFile(path));
    const remove = () =>
      askToDelete(this.path, "Undo can bring it back, but only until you leave this project or reload the page.", () =>
        project.change({ files: project.files.filter(({ path }) => path !== this.path) }),
      );
    const tools = !project.record.terms && [button("plain", rename, "Rename"), button("plain", remove, "Delete")];
    fill(this.element, h("div", "file-bar", this.heading, tools), this.editor.element, this.other);
    project.addEventListener("change", () => this.draw());
    desk.addEventListener("faults", () => this.mark());
  }

  open(path: string, line?: number): void {
    this.path = path;
    this.draw();
    this.mark();
    if (line) {
      this.editor.goTo(line);
    }
    this.editor.focus();
  }

  private draw(): void {
    const file = this.desk.project.file(this.path);
    const isPicture = /\.(png|svg)$/i.test(file.path);
    fill(this.heading, file.path);
    fill(
      this.other,
      isPicture ? imageOf(file) : file.data && h("p", "faint", "This file is not text in UTF-8, so it cannot be edited here."),
    );
    this.editor.element.hidden = Boolean(file.data);
    this.editor.show(file);
  }

  private mark(): void {
    this.editor.mark(this.desk.faults.filter((fault) => this.desk.pathOf(fault) === this.path));
  }
}
