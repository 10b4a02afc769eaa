// Completion and help, from the engine's own descriptions of the rules and of the Lua API.
import { autocompletion, type Completion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { h } from "../dom";
import type { Supplies } from "../protocol";

interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  enum?: string[];
  minimum?: number;
  maximum?: number;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  definitions?: Record<string, Schema>;
}

/** Lists what could stand at the word that ends at a position. */
type Offers = (state: EditorState, end: number) => Completion[];

function before(state: EditorState, end: number): string {
  return state.sliceDoc(state.doc.lineAt(end).from, end);
}

function methods(supplies: Supplies): Offers {
  return (state, end) => {
    const receiver = /\b(\w+):\w*$/.exec(before(state, end))?.[1];
    return supplies.methods
      .filter((method) => method.receiver === receiver)
      .map(({ name, params, returns, doc }) => ({ label: name, detail: `(${params})${returns && `: ${returns}`}`, info: doc }));
  };
}

function takes({ type, enum: choices, minimum, maximum, anyOf }: Schema): string {
  const range = minimum === undefined ? "" : `${minimum} to ${maximum}`;
  const words: Record<string, string> = { string: "text", boolean: "true or false", object: "table" };
  return choices?.join(", ") ?? (range || (anyOf ? "list" : (words[String(type)] ?? "number")));
}

function ruleKeys(supplies: Supplies): Offers {
  const root: Schema = JSON.parse(supplies.schema);
  const resolved = (schema: Schema) => root.definitions?.[schema.$ref?.split("/").pop() ?? ""] ?? schema;
  const at = (path: string[]) =>
    path.reduce<Schema | undefined>((table, key) => {
      const inner = table?.properties?.[key] ?? table?.additionalProperties;
      return typeof inner === "object" ? resolved(inner) : undefined;
    }, root);
  const parts = (key = "") => key.toLowerCase().split(".").filter(Boolean);

  return (state, end) => {
    const line = before(state, end);
    const headings = [...state.sliceDoc(0, end - line.length).matchAll(/^\s*\[([\w.-]+)\]/gm)];
    const table = parts(/^\s*\[/.test(line) ? "" : headings.at(-1)?.[1]);
    const [, outer] = /^\s*([\w.-]+)\s*=\s*\{[^{}]*$/.exec(line) ?? [];
    const [, assigned] = /([\w.-]+)\s*=\s*"?\w*$/.exec(line) ?? [];
    if (assigned) {
      const schema = at([...table, ...parts(outer), ...parts(assigned)]);
      return (schema?.type === "boolean" ? ["true", "false"] : line.match(/"\w*$/) ? (schema?.enum ?? []) : []).map((label) => ({ label }));
    }
    const typed = (outer ? /[{,]\s*([\w.-]*?)\w*$/ : /^\s*\[?([\w.-]*?)\w*$/).exec(line);
    const keys = (typed && at([...table, ...parts(outer), ...parts(typed[1])])?.properties) ?? {};
    return Object.entries(keys).map(([label, key]) => ({ label, detail: takes(resolved(key)), info: resolved(key).description }));
  };
}

/** Returns the completion and the help that suit a file. */
export function assistance(path: string, supplies: Supplies): Extension {
  const isRules = /\.toml$/i.test(path) && !/(^|\/)(mod|look|params)\.toml$/i.test(path);
  if (!isRules && !/\.lua$/i.test(path)) {
    return autocompletion({ override: [] }); // since a completion begun in the last file may still look for its state
  }
  const offers = isRules ? ruleKeys(supplies) : methods(supplies);
  const complete = (context: CompletionContext): CompletionResult | null => {
    const word = context.matchBefore(/\w*/);
    const isWanted = context.explicit || word?.text || context.matchBefore(/[.:[]/);
    return word && isWanted ? { from: word.from, options: offers(context.state, context.pos), validFor: /^\w*$/ } : null;
  };
  const help = hoverTooltip(({ state }, position) => {
    const word = state.wordAt(position);
    const known = word && offers(state, word.to).find(({ label }) => label === state.sliceDoc(word.from, word.to));
    const dom = known && h("div", "help", h("samp", {}, `${known.label} ${known.detail ?? ""}`), h("p", {}, String(known.info ?? "")));
    return word && dom ? { pos: word.from, end: word.to, above: true, create: () => ({ dom }) } : null;
  });
  return [autocompletion({ override: [complete], icons: false }), help];
}
