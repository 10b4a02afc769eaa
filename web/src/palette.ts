// Works out all the page's colours from a theme's few, so that whatever a look asks for, its text can be read.

type Colour = [red: number, green: number, blue: number];
export type Theme = Record<string, string>;

const white: Colour = [255, 255, 255];
const black: Colour = [0, 0, 0];
/** WCAG asks for 4.5, and rounding to whole numbers can lose a little. */
const leastContrast = 4.7;

function parse(text = ""): Colour | undefined {
  const digits = /^#((?:[\da-f]{3}){1,2})$/i.exec(text)?.[1];
  const full = digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return full ? each(black, (_, i) => Number.parseInt(full.slice(2 * i, 2 * i + 2), 16)) : undefined;
}

function each([red, green, blue]: Colour, change: (part: number, index: 0 | 1 | 2) => number): Colour {
  return [change(red, 0), change(green, 1), change(blue, 2)];
}

function mix(from: Colour, to: Colour, share: number): Colour {
  return each(from, (part, i) => part + share * (to[i] - part));
}

function luminance(colour: Colour): number {
  const [red, green, blue] = each(colour, (part) => (part <= 10.3 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: Colour, other: Colour): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

const isDark = (colour: Colour) => contrast(colour, white) > contrast(colour, black);

/** Lightens or darkens a colour until it stands out from some others. Darkening deepens it too, so that yellow turns to amber and not to mud. */
function apart(colour: Colour, others: Colour[], lighten: boolean, least = leastContrast): Colour {
  let moved = colour;
  for (let steps = 0; steps < 100 && others.some((other) => contrast(moved, other) < least); steps++) {
    moved = lighten ? mix(moved, white, 0.06) : each(moved, (part) => 246 * (part / 255) ** 1.035);
  }
  return moved;
}

export function hasDarkBackground(theme: Theme): boolean {
  return isDark(parse(theme.background) ?? black);
}

/** Returns each colour by its name in the style sheets. If the theme is dark and light is wanted, or the reverse, only its accent is kept. */
export function palette(theme: Theme, dark: boolean): Record<string, string> {
  const given = (key: string) => (hasDarkBackground(theme) === dark ? parse(theme[key]) : undefined);
  const accent = parse(theme.accent) ?? [128, 128, 128];
  const tint = mix(accent, white, 0.55);
  // A middling background is moved a little, or no text could stand out from it and from the panels too.
  const backdrop = (colour: Colour) => apart(colour, [dark ? white : black], !dark, 8);
  const ground = backdrop(given("background") ?? (dark ? mix([15, 15, 17], accent, 0.05) : mix([243, 240, 234], accent, 0.17)));
  const panel = backdrop(given("surface") ?? (dark ? mix(ground, tint, 0.05) : mix(ground, white, 0.62)));
  const raised = dark ? mix(panel, tint, 0.075) : mix(panel, white, 0.7);
  const sunken = mix(ground, black, dark ? 0.4 : 0.05);
  const readable = (colour: Colour) => apart(colour, [ground, panel, raised, sunken], dark);
  const ink = readable(given("text") ?? mix(dark ? white : [22, 18, 18], accent, 0.11));
  const colours = {
    ground,
    panel,
    raised,
    sunken,
    ink,
    line: mix(panel, dark ? tint : readable(accent), dark ? 0.13 : 0.22),
    edge: mix(panel, dark ? tint : readable(accent), dark ? 0.32 : 0.55),
    faint: readable(mix(ink, panel, 0.3)),
    accent: readable(accent),
    glow: accent,
    good: readable(dark ? [140, 208, 126] : [39, 110, 44]),
    bad: readable(dark ? [255, 128, 108] : [176, 38, 26]),
    loot: readable(dark ? [250, 208, 92] : [150, 100, 0]),
    arcane: readable(dark ? [196, 162, 250] : [107, 57, 170]),
    water: readable(dark ? [118, 204, 224] : [20, 98, 122]),
  };
  return Object.fromEntries(Object.entries(colours).map(([name, colour]) => [name, `rgb(${colour.map(Math.round).join(" ")})`]));
}
