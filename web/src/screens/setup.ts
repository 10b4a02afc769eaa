import type { App } from "../app";
import { button, capitalized, form, h } from "../dom";
import { openButton } from "../drops";
import { icon } from "../icons";
import { cover } from "../pictures";
import { start } from "../play";
import type { Choice } from "../protocol";
import { say } from "../say";
import { wear } from "../theme";
import { sheet } from "./sheet";

/** Shows the choices for a new game. It is drawn again after each change, and focus names the field that was changed. */
export async function showSetup(app: App, seed = "", focus = ""): Promise<void> {
  app.sit(undefined);
  const { choice } = app;
  const checked = await app.engine.call("check", choice);
  await app.renewOffer();
  wear(checked.look);
  const seedField = h("input", { name: "seed", inputmode: "numeric", placeholder: say("Any"), autocomplete: "off", value: seed });
  const change = (changes: Choice, field = "") => {
    void app.run(() => {
      app.choice = { ...choice, ...changes };
      return showSetup(app, seedField.value, field);
    });
  };
  const select = (name: string, caption: string, current: string, options: string[][], changed: (value: string) => Choice) => {
    const field = h(
      "select",
      { name },
      options.map(([value, label]) => h("option", { value, selected: value === current }, label)),
    );
    field.addEventListener("change", () => change(changed(field.value), name));
    return options.length > 1 && h("label", {}, caption, field);
  };
  const adventures = app.welcome.adventures.map(({ id, title }, i) => [i === 0 ? "" : id, title]);
  const presets = [
    ["", say("Standard")],
    ...(checked.presets ?? []).map((name, i) => [name, capitalized(checked.presetNames?.[i] ?? name)]),
  ];
  const levels = [
    ["0", say("No hardships")],
    ...(checked.levels ?? []).map((name, i) => [
      String(i + 1),
      i > 0 ? say("{level}: and {hardship}", { level: i + 1, hardship: name }) : `1: ${name}`,
    ]),
  ];
  const files = (["mods", "rules"] as const).flatMap((list) =>
    (choice[list] ?? []).map((name) => {
      const remove = () => change({ [list]: choice[list]?.filter((other) => other !== name) });
      return h(
        "li",
        {},
        h("span", {}, name),
        button({ class: "tool", "aria-label": say("Remove {file}", { file: name }) }, remove, icon("close")),
      );
    }),
  );

  const fields = form(
    "panel fields",
    app.does(() => start(app, { choice, seed: seedField.value })),
    checked.adventure &&
      h("div", "wide preview lit", cover(), h("p", {}, h("strong", {}, checked.adventure.title), checked.adventure.summary)),
    select("adventure", say("Adventure"), choice.adventure ?? "", adventures, (adventure) => ({ adventure, preset: "", level: 0 })),
    select("rules", say("Rules"), choice.preset ?? "", presets, (preset) => ({ preset })),
    select("level", say("Level"), String(choice.level ?? 0), levels, (level) => ({ level: Number(level) })),
    h("label", {}, say("Seed"), seedField),
    h(
      "div",
      "wide well",
      files.length > 0 ? h("ul", "files", files) : h("p", "faint", say("Drop a mod's zip or a rule file anywhere on the page.")),
      openButton(app, say("Add a file")),
    ),
    checked.problem && h("p", { class: "wide report bad", role: "alert" }, checked.problem),
    checked.warnings?.map((warning) => h("p", "wide report", warning)),
    h("button", { class: "wide primary", type: "submit", disabled: Boolean(checked.problem) }, say("Start")),
  );
  app.show(
    sheet(app, "setup", say("A game of your own"), () => app.home(), fields),
    "setup",
  );
  fields.querySelector<HTMLElement>(`[name="${focus}"]`)?.focus();
}
