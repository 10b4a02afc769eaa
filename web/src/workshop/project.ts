// A project's files, with their history and their place in the browser's storage. docs/compatibility.md describes that.
import { type Engine, fromBase64 } from "../engine";
import { type Library, newKey, Overtaken } from "../library";
import { claim } from "../locks";
import type { AssignmentTerms, ProjectFile, ProjectPlace } from "../protocol";

/** All that can be undone. It is never changed, only replaced. */
export interface Draft {
  files: ProjectFile[];
  /** A class has these, and a mod does not. */
  terms?: AssignmentTerms;
  preset?: string;
}

export interface StoredProject extends Draft {
  key: string;
  /** The folder that its files are in, which is its name unless it gives itself another. */
  folder: string;
  name: string;
  edited: number;
  revision: number;
}

/** The one file of a class. */
export const classRules = "class.toml";

const mostUndone = 200;

/** Edits of one kind that come closer together than this are undone together. */
const pauseMs = 1000;

const encoded = new WeakMap<ProjectFile, Uint8Array>();

function bytes(file: ProjectFile): Uint8Array {
  const data = encoded.get(file) ?? (file.data ? fromBase64(file.data) : new TextEncoder().encode(file.text));
  encoded.set(file, data);
  return data;
}

/** Lets an engine see a project's files as they are now. */
export function lend({ folder, files }: StoredProject, engine: Engine): Engine {
  engine.setFolder(folder, new Map(files.map((file) => [file.path, bytes(file)])));
  return engine;
}

/** The projects that the browser has not stored, by their keys. They last as long as the tab. */
export const unstored = new Map<string, StoredProject>();

addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) {
    event.preventDefault();
  }
});

/** Lists the projects, the last edited first. */
export async function projects(library: Library): Promise<StoredProject[]> {
  const stored = await library.projects<StoredProject>();
  return [...unstored.values(), ...stored.filter(({ key }) => !unstored.has(key))].sort((a, b) => b.edited - a.edited);
}

/** A project that this tab has claimed. It fires "change" at each edit, and "stored" after each try to store one. */
export class Project extends EventTarget {
  /** What became of the last edit. A copy is what this tab's edits become if another tab has made its own. */
  state: "storing" | "stored" | "refused" | "copied" = "stored";
  private readonly past: Draft[] = [];
  private future: Draft[] = [];
  private last = { kind: "", time: 0 };
  private writing = Promise.resolve();

  private constructor(
    private readonly library: Library,
    public record: StoredProject,
    private release: () => void,
  ) {
    super();
  }

  static async open(library: Library, record: StoredProject): Promise<Project> {
    const release = await claim(record.key).catch(() => {
      throw new Error(`${record.name} is open in another tab. Work on it there, or close that tab and try again.`);
    });
    const latest = (await projects(library)).find(({ key }) => key === record.key);
    const project = new Project(library, latest ?? record, release);
    if (!latest || unstored.has(record.key)) {
      project.store();
    }
    return project;
  }

  static create(library: Library, name: string, draft: Draft): Promise<Project> {
    return Project.open(library, { ...draft, key: newKey(), folder: name, name, edited: Date.now(), revision: 0 });
  }

  async close(): Promise<void> {
    await this.writing;
    this.release();
  }

  get files(): ProjectFile[] {
    return this.record.files;
  }

  /** How the engine's calls name it. */
  get place(): ProjectPlace {
    const { folder, terms, preset } = this.record;
    return terms ? { rules: `${folder}/${classRules}`, preset } : { folder };
  }

  /** Returns a file, in whatever letter case it has, or else an empty one. */
  file(path: string): ProjectFile {
    return this.files.find((file) => file.path.toLowerCase() === path.toLowerCase()) ?? { path, text: "" };
  }

  /** Like file, for adding to. It refuses one that is not text, which that would destroy. */
  textFile(path: string): ProjectFile {
    if (this.file(path).data) {
      throw new Error(`${path} is not text in UTF-8, so nothing can be added to it. Upload it again as UTF-8, or delete it.`);
    }
    return this.file(path);
  }

  has(path: string): boolean {
    return this.files.includes(this.file(path));
  }

  lend(engine: Engine): Engine {
    return lend(this.record, engine);
  }

  /** Adds or replaces some files, as one step. */
  put(files: ProjectFile[], kind = ""): void {
    const replaced = files.map(({ path }) => this.file(path));
    this.change({ files: [...this.files.filter((file) => !replaced.includes(file)), ...files] }, kind);
  }

  change(part: Partial<Draft>, kind = ""): void {
    if (!kind || kind !== this.last.kind || Date.now() - this.last.time > pauseMs) {
      this.past.push(this.draft);
      this.past.splice(0, this.past.length - mostUndone);
    }
    this.future = [];
    this.become(part, kind);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Notes the name that the files give it, for the list of projects. */
  rename(name: string): void {
    if (name !== this.record.name) {
      this.record = { ...this.record, name };
      this.store();
    }
  }

  private get draft(): Draft {
    const { files, terms, preset } = this.record;
    return { files, terms, preset };
  }

  private travel(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (draft) {
      to.push(this.draft);
      this.become(draft, "");
    }
  }

  private become(part: Partial<Draft>, kind: string): void {
    this.last = { kind, time: Date.now() };
    this.record = { ...this.record, ...part, edited: Date.now() };
    this.store();
    this.dispatchEvent(new Event("change"));
  }

  private store(): void {
    unstored.set(this.record.key, this.record);
    this.state = this.state === "refused" ? "refused" : "storing";
    this.writing = this.writing.then(async () => {
      if (unstored.has(this.record.key)) {
        this.state = await this.write();
        this.dispatchEvent(new Event("stored"));
      }
    });
  }

  private async write(): Promise<Project["state"]> {
    const written = this.record;
    try {
      await this.library.writeProject(written);
    } catch (error) {
      if (!(error instanceof Overtaken)) {
        return "refused";
      }
      unstored.delete(written.key);
      this.record = { ...this.record, key: newKey(), revision: 0 };
      unstored.set(this.record.key, this.record);
      this.release();
      this.release = await claim(this.record.key);
      return (await this.write()) === "refused" ? "refused" : "copied";
    }
    const isLatest = this.record === written;
    this.record = { ...this.record, revision: written.revision + 1 };
    if (isLatest) {
      unstored.delete(written.key);
    }
    return isLatest ? "stored" : "storing";
  }
}
