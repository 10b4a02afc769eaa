import type { App } from "./app";
import { capitalized, h } from "./dom";
import { icon } from "./icons";
import { chooseLanguage, say, speech, tagOf } from "./say";

/** A language's name in itself. */
function nameOf(code: string): string {
  const tag = tagOf(code);
  return capitalized((tag && new Intl.DisplayNames(tag, { type: "language" }).of(tag)) || code);
}

export function languageMenu(app: App): HTMLElement {
  const { code, languages } = speech;
  const options = languages.map((one) => h("option", { value: one, lang: tagOf(one), selected: one === code }, nameOf(one)));
  const field = h("select", { name: "language", "aria-label": say("Language") }, options);
  field.addEventListener("change", () => {
    chooseLanguage(field.value);
    void app.changeLanguage();
  });
  return h("label", "language", icon("language"), field);
}
