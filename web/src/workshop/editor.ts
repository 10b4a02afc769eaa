// CodeMirror, dressed in the page's colours.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentOnInput, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { h } from "../dom";
import type { Fault, ProjectFile, Supplies } from "../protocol";
import { assistance } from "./completion";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--water)" },
  { tag: tags.keyword, color: "var(--arcane)" },
  { tag: [tags.atom, tags.standard(tags.variableName)], color: "var(--accent)" },
]);

const box = { border: "1px solid var(--edge)", borderRadius: "0.3rem", background: "var(--raised)", color: "var(--ink)" };

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "0.875rem" },
  "&.cm-focused": { outline: "none" },
  "&.cm-focused .cm-gutters": { boxShadow: "inset 3px 0 var(--water)" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--panel)", color: "var(--faint)" },
  ".cm-activeLine": { background: "color-mix(in srgb, var(--accent) 7%, transparent)" },
  ".cm-tooltip, .cm-panels, .cm-textfield, .cm-button": box,
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent)", color: "var(--ground)" },
  ".cm-tooltip.cm-completionInfo, .cm-diagnostic, .help": { maxWidth: "24rem", padding: "0.3rem 0.6rem", fontFamily: "system-ui" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { width: "24rem", maxWidth: "90vw" },
  ".help p": { margin: "0.2rem 0 0" },
});

/** A line of a list that starts with # is a comment. In a map it is a wall, so maps are left plain. */
const list = StreamLanguage.define({
  token(stream) {
    const isComment = stream.peek() === "#";
    stream.skipToEnd();
    return isComment ? "comment" : null;
  },
  languageData: { commentTokens: { line: "#" } },
});

const languages: [RegExp, Extension][] = [
  [/\.toml$/i, [StreamLanguage.define(toml), closeBrackets(), EditorView.lineWrapping]],
  [/\.lua$/i, [StreamLanguage.define(lua), closeBrackets(), indentOnInput(), bracketMatching(), EditorView.lineWrapping]],
  [/(monsters|riddles)\.txt$/i, [list, EditorView.lineWrapping]],
];

export class Editor {
  readonly element = h("div", "editor");
  private readonly view: EditorView;
  /** Each file keeps its cursor and its history while another is shown. */
  private readonly states = new Map<string, EditorState>();
  private path = "";
  private isShowing = false;

  /** Without edited, the files can only be read. */
  constructor(
    private readonly supplies: Supplies,
    private readonly edited?: (file: ProjectFile) => void,
  ) {
    // In a shadow root, CodeMirror adds its styles in a way that the page's security policy allows.
    const root = this.element.attachShadow({ mode: "open" });
    this.view = new EditorView({ parent: root, root });
  }

  show({ path, text }: ProjectFile): void {
    if (path !== this.path) {
      this.states.set(this.path, this.view.state);
      this.path = path;
      this.view.setState(this.states.get(path) ?? EditorState.create({ doc: text, extensions: this.extensions(path) }));
      this.view.dispatch({ effects: EditorView.scrollIntoView(this.view.state.selection.main.head, { y: "center" }) });
    }
    if (this.view.state.doc.toString() !== text) {
      this.isShowing = true;
      this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
      this.isShowing = false;
    }
  }

  private extensions(path: string): Extension {
    return [
      [theme, lineNumbers(), highlightSpecialChars(), highlightActiveLine(), syntaxHighlighting(colours)],
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      languages.find(([name]) => name.test(path))?.[1] ?? [],
      assistance(path, this.supplies),
      EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" }),
      this.edited ? [history(), lintGutter()] : EditorState.readOnly.of(true),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.isShowing) {
          this.edited?.({ path, text: state.doc.toString() });
        }
      }),
    ];
  }

  /** Marks the faults of the file that is shown. */
  mark(faults: Fault[]): void {
    const diagnostics = faults.map(({ line, text, warning }): Diagnostic => {
      const { from, to } = this.line(line);
      return { from, to, message: text, severity: warning ? "warning" : "error" };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(line: number): void {
    const { from } = this.line(line);
    this.view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "start", yMargin: 40 }) });
  }

  focus(): void {
    this.view.focus();
  }

  private line(number: number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }
}
