// What the panes of an open project share: the project, and the engine's latest reading of it.
import type { App } from "../app";
import { Engine, Stopped } from "../engine";
import { messageOf, notify } from "../notices";
import type { Fault, ProjectFile, Reading, Supplies } from "../protocol";
import type { Project } from "./project";

/** The files are read again after a pause in typing of this long. */
const pauseMs = 250;

/** A reading that has taken this long is given up as soon as there is a newer edit to read. */
const patienceMs = 2000;

/** The parts of the screen that a pane can call on. */
export interface Controls {
  openFile(path: string, line?: number): void;
  tryOut(subject: string): Promise<void>;
}

function isBeside(fault: Fault): (other: Fault) => boolean {
  return ({ file, line }) => file === fault.file && line === fault.line;
}

/** A fault that only running the project finds. It stands while its file is unedited, or all the files if it has none. */
interface RunFault {
  fault: Fault;
  files: ProjectFile[];
  /** The subject that was tried, or undefined for a check of everything. */
  subject?: string;
}

/** It fires "stale" when the last reading no longer holds, "proofread" after each new one, and "faults" when those may have changed. */
export class Desk extends EventTarget {
  /** The last reading in which the project loaded. */
  reading: Reading | undefined;
  isReading = true;
  private readonly reader: Engine;
  private readFaults: Fault[] = [];
  private runFaults: RunFault[] = [];
  private timer = 0;
  private began: number | undefined;

  constructor(
    readonly app: App,
    readonly project: Project,
    readonly supplies: Supplies,
    readonly controls: Controls,
  ) {
    super();
    // It is not the engine that plays, so a script that never ends can be stopped with nothing else.
    this.reader = new Engine(app.engine.module);
    project.addEventListener("change", () => this.readSoon());
    void this.read();
  }

  close(): void {
    clearTimeout(this.timer);
    this.reader.retire();
  }

  /** Draws something now, and again after each reading. */
  follow(draw: () => void): void {
    draw();
    this.addEventListener("proofread", draw);
  }

  /** Gives a fault's file as the project has it, or undefined if it is not one of the project's. */
  pathOf({ file }: Fault): string | undefined {
    return this.project.files.find(({ path }) => file === `${this.project.record.folder}/${path}`)?.path;
  }

  /** What the last reading found, and what runs have found in files that have not been edited since. */
  get faults(): Fault[] {
    const standing = this.runFaults.filter(({ files }) => files.every((file) => this.project.files.includes(file)));
    return [...standing.map(({ fault }) => fault).filter((fault) => !this.readFaults.some(isBeside(fault))), ...this.readFaults];
  }

  /** Notes what a try of a subject found, in place of what the last one did. With no subject, it replaces what every run found. */
  ran(faults: Fault[], subject?: string): void {
    const { project } = this;
    const fresh = faults.filter((fault) => !this.readFaults.some(isBeside(fault)));
    const others = this.runFaults.filter((old) => subject && old.subject !== subject && !fresh.some(isBeside(old.fault)));
    const noted = fresh.map((fault) => {
      const path = this.pathOf(fault);
      return { fault, subject, files: path ? [project.file(path)] : project.files };
    });
    this.runFaults = [...noted, ...others];
    this.dispatchEvent(new Event("faults"));
  }

  /** Finds the places in the project that an error's message names. If there are none, its first line is the fault. */
  faultsIn(message: string): Fault[] {
    const lines = message.split("\n");
    const files = this.project.files.map(({ path }) => `${this.project.record.folder}/${path}`);
    const placed = lines.flatMap((words) => {
      const file = files.find((name) => words.includes(`${name}:`));
      const [before, ...after] = words.split(`${file}:`);
      const [, line, text] = /^(?:(\d+):)? ?(.*)/.exec(after.join(`${file}:`)) ?? [];
      return file ? [{ file, line: Number(line ?? 0), text: `${before}${text}`, warning: false }] : [];
    });
    return placed.length > 0 ? placed : [{ file: "", line: 0, text: lines[0] ?? "", warning: false }];
  }

  /** Runs a try or a check, and notes the faults of any error that it throws. */
  async watch<Result>(run: () => Promise<Result>, subject?: string): Promise<Result> {
    await this.settled();
    const { files } = this.project;
    try {
      return await run();
    } catch (error) {
      if (!(error instanceof Stopped) && files === this.project.files) {
        this.ran(this.faultsIn(messageOf(error)), subject);
      }
      throw error;
    }
  }

  /** Returns a TOML file with one key set. */
  async withKey(file: ProjectFile, key: string, value: string, isText = true): Promise<ProjectFile> {
    return { path: file.path, text: await this.app.engine.call("set", { file, key, value, isText }) };
  }

  private setting = Promise.resolve();

  /** Sets a key of one of the project's files, after any that is being set. */
  set(path: string, key: string, value: string, isText = true, beside: ProjectFile[] = []): void {
    this.goStale();
    this.setting = this.setting
      .then(async () => this.project.put([await this.withKey(this.project.textFile(path), key, value, isText), ...beside], key))
      .catch((error) => {
        notify("error", messageOf(error));
        this.readSoon();
      });
  }

  /** Waits until every edit so far has been made and read. */
  async settled(): Promise<void> {
    await this.setting;
    if (this.isReading) {
      await new Promise((resolve) => this.addEventListener("proofread", resolve, { once: true }));
    }
  }

  private goStale(): void {
    this.isReading = true;
    this.dispatchEvent(new Event("stale"));
  }

  private readSoon(): void {
    this.goStale();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.began !== undefined && performance.now() - this.began > patienceMs) {
        this.reader.stop();
      }
      void this.read();
    }, pauseMs);
  }

  private async read(): Promise<void> {
    if (this.began !== undefined) {
      return this.readSoon();
    }
    const { files, preset } = this.project.record;
    this.began = performance.now();
    let reading: Reading | undefined;
    let faults: Fault[];
    try {
      reading = await this.project.lend(this.reader).call("proofread", this.project.place);
      faults = reading.faults ?? [];
    } catch (error) {
      if (error instanceof Stopped) {
        return;
      }
      faults = [{ file: "", line: 0, text: messageOf(error), warning: false }];
    } finally {
      this.began = undefined;
    }
    if (files === this.project.files && preset === this.project.record.preset) {
      this.readFaults = faults;
      this.reading = reading?.look ? reading : this.reading;
      this.isReading = false;
      this.project.rename(this.project.record.terms?.title || reading?.name || this.project.record.name);
      this.dispatchEvent(new Event("proofread"));
      this.dispatchEvent(new Event("faults"));
    }
  }
}
