import { svg } from "./dom";

/** Each icon is one stroked path, on a square of 24. */
const iconPaths = {
  north: "M12 19V5M6 11l6-6 6 6",
  east: "M5 12h14M13 6l6 6-6 6",
  south: "M12 5v14M6 13l6 6 6-6",
  west: "M19 12H5M11 6l-6 6 6 6",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  open: "M12 16V5M7 10l5-5 5 5M5 20h14",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  language: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  close: "M6 6l12 12M18 6L6 18",
  remove: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  scores: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1.5 5 4 5M16 6h4c0 3-1.5 5-4 5M12 14v6M8 20h8",
  setup: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  games: "M7 4h10v16l-5-4-5 4z",
  daily: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
  review: "M4 4v16h16M7 14l4-5 3 3 5-6",
  pack: "M6 9a4 4 0 0 1 4-4h4a4 4 0 0 1 4 4v11H6zM10 5V3h4v2M6 12h12M12 12v3",
  story: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2v14",
  erase: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
};

export type IconName = keyof typeof iconPaths;

export function icon(name: IconName): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: iconPaths[name] }));
}
