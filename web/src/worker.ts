// A worker runs one copy of the engine. web/wasm/main.go is the other side.
import { offerFiles } from "./worker_files";

export type ToWorker = { module: WebAssembly.Module } | { file: string; data?: Uint8Array } | { call: string; argument: string };

/** A crash means that this engine will answer no more. */
export type FromWorker = { reply: string } | { crash: string };

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare function callEngine(name: string, argument: string): void;

const send = (message: FromWorker) => postMessage(message);
const crash = (reason: unknown) => send({ crash: String(reason) });
const files = offerFiles();
let started: Promise<void> | undefined;

async function start(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  Object.assign(globalThis, { engineReplies: (reply: string) => send({ reply }) });
  go.run(await WebAssembly.instantiate(module, go.importObject)).then(() => crash("the engine has stopped"), crash);
}

addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  if ("module" in message) {
    started = start(message.module);
  } else if ("file" in message) {
    message.data ? files.set(message.file, message.data) : files.delete(message.file);
  } else {
    started?.then(() => callEngine(message.call, message.argument)).catch(crash);
  }
});
