// The pane that writes look.toml, with a preview.
import { fill, h, update } from "../dom";
import { hasDarkBackground, palette } from "../palette";
import { drawing } from "../pictures";
import type { Listing, Look, Reading } from "../protocol";
import { paint } from "../theme";
import type { Desk } from "./desk";
import { field, onChange, pane, select } from "./parts";
import { picturePicker } from "./picker";

const lookFile = "look.toml";

/** Each colour's key, its label, and its name in a palette, which has it when the look does not. */
const colours = [
  ["background", "Background", "ground"],
  ["surface", "Panels", "panel"],
  ["text", "Text", "ink"],
  ["accent", "Accent", "accent"],
] as const;

export function pictureOf({ picture }: Listing, look?: Look): SVGElement {
  return drawing(look?.pictures[picture] ?? look?.defaults[picture.replace(/\..*/s, "")] ?? "clockwork", "", look);
}

/** Writes a colour as a colour field needs it. */
function hex(colour: string): string {
  const parts = colour.startsWith("#") ? undefined : colour.match(/\d+/g);
  const digits = parts?.map((part) => Number(part).toString(16).padStart(2, "0")).join("") ?? colour.slice(1);
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

export function lookPane(desk: Desk): HTMLElement {
  const preview = h("div", { class: "preview", role: "img", "aria-label": "A preview of the look" });
  const inputs = colours.map(([key]) =>
    onChange(h("input", { name: key, type: "color" }), ({ value }) => desk.set(lookFile, `theme.${key}`, value)),
  );
  const font = onChange(
    select("font", [
      ["serif", "Serif"],
      ["sans", "Sans"],
      ["mono", "Mono"],
    ]),
    ({ value }) => desk.set(lookFile, "theme.font", value),
  );
  const target = select("pictured", []);
  const picker = picturePicker(desk, "look-picture", ({ name, files }) => desk.set(lookFile, target.value, name, true, files));

  const title = onChange(
    h("input", { name: "game-title", maxlength: 60 }),
    ({ value }) => value.trim() && desk.set("rules.toml", "adventure.title", value.trim()),
  );
  const [heading, byline] = [h("strong"), h("small")];
  let titled: Reading | undefined;
  /** Finding the title loads the project again, so it is done only while this pane is shown. */
  const entitle = async () => {
    const { project, app } = desk;
    if (titled === desk.reading || !preview.isConnected) {
      return;
    }
    titled = desk.reading;
    const { adventure } = await project.lend(app.engine).call("check", { mods: [project.record.folder], draft: 1 + (Date.now() % 1e9) });
    if (adventure) {
      title.value = document.activeElement === title ? title.value : adventure.title;
      fill(heading, adventure.title);
      fill(byline, adventure.mods && `With ${adventure.mods.join(", ")}`);
    }
  };
  const entitleQuietly = () => void entitle().catch(() => {}); // the footer reports whatever stops it

  const draw = () => {
    const { look, things = [] } = desk.reading ?? {};
    if (!look) {
      return;
    }
    entitleQuietly();
    const dark = hasDarkBackground(look.theme);
    for (const [i, [key, , worked]] of colours.entries()) {
      Object.assign(inputs[i] ?? {}, { value: hex(look.theme[key] ?? palette(look.theme, dark)[worked] ?? "") });
    }
    font.value = look.theme.font ?? "";
    const pictured = things.filter(({ kind }) => !["riddle", "trait", "action", "fight option"].includes(kind));
    const wanted = target.value || "theme.cover";
    const options = [
      ["theme.cover", "The cover"],
      ["pictures.party", "The party"],
      ...pictured.map((thing) => [`pictures.${thing.picture}`, `${thing.name} (${thing.kind})`]),
    ];
    update(target, ...options.map(([value, label]) => h("option", { value }, label)));
    target.value = options.some(([value]) => value === wanted) ? wanted : "theme.cover";
    const shown = pictured.find(({ picture }) => `pictures.${picture}` === target.value) ?? pictured.find(({ kind }) => kind === "monster");
    paint(preview, look.theme, dark);
    fill(
      preview,
      h("div", {}, drawing(look.theme.cover ?? "", "", look), h("div", "titles", heading, byline)),
      h(
        "div",
        "sample",
        drawing(look.pictures.party ?? "", "", look),
        shown && [h("span", {}, "meets ", h("b", {}, shown.name)), pictureOf(shown, look)],
      ),
      h("div", "sample-buttons", h("span", "first", "Attack"), h("span", {}, "Flee")),
    );
  };
  target.addEventListener("change", draw);
  desk.follow(draw);
  const controls = h(
    "div",
    "colours",
    ...colours.map(([, label], i) => field(label, inputs[i] as HTMLElement)),
    field("Type", font),
    field("Title", title),
    field("Pick a picture for", target),
  );
  const element = pane(
    "look",
    "Colours and pictures",
    "They change how your game looks, and never how it plays.",
    h("div", "styling", controls, preview),
    picker,
  );
  element.addEventListener("focus", entitleQuietly); // which it gets each time that it is opened
  return element;
}
