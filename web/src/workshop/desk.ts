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

/** It fires "stale" when the last reading no longer holds, and "proofread" after each new one. */
export class Desk extends EventTarget {
  faults: Fault[] = [];
  /** The last reading in which the project loaded. */
  reading: Reading | undefined;
  isReading = true;
  private readonly reader: Engine;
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
      this.faults = faults;
      this.reading = reading?.look ? reading : this.reading;
      this.isReading = false;
      this.project.rename(this.project.record.terms?.title || reading?.name || this.project.record.name);
      this.dispatchEvent(new Event("proofread"));
    }
  }
}
