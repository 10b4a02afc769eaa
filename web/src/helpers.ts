import { Engine } from "./engine";
import type { Calls, Step } from "./protocol";

/** Each helper has an engine's worth of memory, so there is a limit however many cores there are. */
const mostHelpers = 8;

/** An engine that only plays games out, and the content that it has loaded. */
class Helper {
  private content = "";

  constructor(private readonly engine: Engine) {}

  async play(content: string, task: string): Promise<Calls["playOut"][1]> {
    const known = content === this.content;
    this.content = content;
    try {
      return await this.engine.call("playOut", { content: known ? "" : content, task });
    } catch (error) {
      this.content = "";
      throw error;
    }
  }
}

/** A worker for each core, to play the games that a hint or a review needs. They start when they are first needed. */
export class Helpers {
  private readonly helpers: Helper[];
  private studies = 0;

  constructor(private readonly main: Engine) {
    this.helpers = Array.from(
      { length: Math.min(navigator.hardwareConcurrency || 2, mostHelpers) },
      () => new Helper(new Engine(main.module)),
    );
  }

  get working(): boolean {
    return this.studies > 0;
  }

  /** Plays the tasks of each step in turn, and returns the last step. If the signal fires, it returns at once, with one that is not done. */
  async finish(first: Step, signal?: AbortSignal, watch: (step: Step) => void = () => {}): Promise<Step> {
    let step = first;
    this.studies++;
    const aborted = new Promise((resolve) => signal?.addEventListener("abort", resolve));
    try {
      while (step.tasks && !signal?.aborted) {
        const { study, content = "" } = step;
        const waiting = step.tasks.entries();
        const work = async (helper: Helper) => {
          for (const [task, text] of waiting) {
            const result = await helper.play(content, text);
            if (signal?.aborted) {
              return;
            }
            step = await this.main.call("worked", { study, task, result });
            watch(step);
          }
        };
        await Promise.race([Promise.all(this.helpers.map(work)), aborted]);
      }
      return step;
    } finally {
      this.studies--;
    }
  }
}
