import type { Calls, Speech } from "./protocol";
import { say } from "./say";
import type { FromWorker, ToWorker } from "./worker";

/** The build puts the worker's script here. */
declare const WORKER_SOURCE: string;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** The error of a call that was cut short by Engine.stop. */
export class Stopped extends Error {}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  if ("fromBase64" in Uint8Array) {
    return (Uint8Array.fromBase64 as typeof fromBase64)(text); // which is many times faster, in browsers that have it
  }
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = binary.charCodeAt(i);
  }
  return bytes;
}

/** Reads Ascii85 that has ~ for <. Five characters are four bytes, and a short last group is filled up with the highest digit. */
function fromAscii85(text: string): Uint8Array<ArrayBuffer> {
  const codes = new TextEncoder().encode(text);
  const bytes = new DataView(new ArrayBuffer(4 * Math.ceil(codes.length / 5)));
  for (let from = 0, to = 0; from < codes.length; to += 4) {
    let value = 0;
    for (const end = from + 5; from < end; from++) {
      const code = codes[from] ?? 117;
      value = (Math.imul(value, 85) + (code === 126 ? 60 : code) - 33) | 0;
    }
    bytes.setInt32(to, value);
  }
  return new Uint8Array(bytes.buffer, 0, Math.floor((4 * codes.length) / 5));
}

/** Reads something that the build has put in the page. */
export function unpack(packed: string): ReadableStream {
  return new Blob([fromAscii85(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** Unpacks and compiles the WebAssembly that the page holds. Every worker shares the result. */
export function compile(packed: string): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(new Response(unpack(packed), { headers: { "Content-Type": "application/wasm" } }));
}

/** The Go engine, in a worker of its own. It answers calls in the order that they are made. */
export class Engine {
  /** Called when a call has changed the language, or those on offer. */
  onSpeech: (speech: Speech) => void = () => {};
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isRetired = false;
  private fail: (error: Error) => void = () => {};
  /** What a new worker must be told, to know what this one knows. */
  private readonly files = new Map<string, Uint8Array>();
  private readonly lasting = new Map<string, string>();

  constructor(readonly module: WebAssembly.Module) {}

  call<Name extends keyof Calls>(name: Name, argument: Calls[Name][0]): Promise<Calls[Name][1]> {
    const result = this.queue.then(async () => {
      const reply: { result: Calls[Name][1]; error?: string; speech?: Speech } = JSON.parse(
        await this.exchange(this.worker ?? (await this.start()), name, JSON.stringify(argument)),
      );
      if (reply.speech) {
        this.onSpeech(reply.speech);
      }
      if (reply.error) {
        throw new Error(reply.error);
      }
      return reply.result;
    });
    this.queue = result.catch(() => {});
    return result;
  }

  /** Has a call made again whenever a new worker takes over. */
  repeatAfterStop<Name extends keyof Calls>(name: Name, argument: Calls[Name][0]): void {
    this.lasting.set(name, JSON.stringify(argument));
  }

  addFile(file: string, data: Uint8Array): void {
    this.files.set(file, data);
    this.worker?.postMessage({ file, data } satisfies ToWorker);
  }

  /** Makes a folder hold these files, by their paths within it, and no others. */
  setFolder(folder: string, files: Map<string, Uint8Array>): void {
    for (const file of this.files.keys()) {
      if (file.startsWith(`${folder}/`) && !files.has(file.slice(folder.length + 1))) {
        this.files.delete(file);
        this.worker?.postMessage({ file } satisfies ToWorker);
      }
    }
    for (const [path, data] of files) {
      if (this.files.get(`${folder}/${path}`) !== data) {
        this.addFile(`${folder}/${path}`, data);
      }
    }
  }

  /** Like stop, but every call that is waiting or is made later fails too. */
  retire(): void {
    this.isRetired = true;
    this.stop();
  }

  /** Ends the worker, whatever it is doing. The next call starts another. */
  stop(reason: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.fail(reason);
  }

  private async start(): Promise<Worker> {
    if (this.isRetired) {
      throw new Stopped();
    }
    const worker = new Worker(workerAddress);
    this.worker = worker;
    worker.onerror = (event) => this.crash(event.message);
    worker.postMessage({ module: this.module } satisfies ToWorker);
    for (const [file, data] of this.files) {
      worker.postMessage({ file, data } satisfies ToWorker);
    }
    for (const [name, argument] of this.lasting) {
      await this.exchange(worker, name, argument);
    }
    return worker;
  }

  private exchange(worker: Worker, call: string, argument: string): Promise<string> {
    return new Promise((resolve, reject) => {
      this.fail = reject;
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => ("reply" in data ? resolve(data.reply) : this.crash(data.crash));
      worker.postMessage({ call, argument } satisfies ToWorker);
    });
  }

  private crash(reason: string | undefined): void {
    const text = reason
      ? say("The engine stopped ({reason}). A game in play can be continued from its last answer.", { reason })
      : say("The engine could not start. A game in play can be continued from its last answer.");
    this.stop(new Error(text));
  }
}
