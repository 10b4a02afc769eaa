// The list of what can be tried, and the report of a try.
import { openDialog } from "../dialog";
import { button, fill, h } from "../dom";
import type { Listing, News } from "../protocol";
import type { Desk } from "./desk";
import { pictureOf } from "./look";
import { list } from "./parts";

export function tryList(desk: Desk): HTMLElement {
  const own = h("div");
  const others = h("div");
  const search = h("input", {
    type: "search",
    name: "thing-search",
    placeholder: "Search, as in relic",
    "aria-label": "Search the game's own",
  });
  const more = h("details", {}, h("summary", {}, "The game's own"), search, others);
  const row = (thing: Listing) => [
    pictureOf(thing, desk.reading?.look),
    h("span", {}, h("b", {}, thing.name), h("small", {}, thing.kind)),
    button(
      { "aria-label": `Try ${thing.name}` },
      desk.app.does(() => desk.controls.tryOut(thing.subject)),
      "Try",
    ),
  ];
  let drawn = "";
  const draw = () => {
    const { things = [], look } = desk.reading ?? {};
    // Drawing it again would take the focus from one of its buttons.
    const isBlocked = !look && desk.faults.length > 0;
    const state = JSON.stringify([isBlocked, things, look?.pictures, search.value, more.open]);
    if (state === drawn) {
      return;
    }
    drawn = state;
    const added = things.filter(({ isNew }) => isNew);
    const wanted = ({ isNew, name, kind }: Listing) =>
      !isNew && `${name} ${kind}`.toLowerCase().includes(search.value.trim().toLowerCase());
    const excuse = isBlocked
      ? "Your things are still in your files. They are listed here again once the error is fixed."
      : "Whatever you add appears here, to be tried at once.";
    fill(own, added.length > 0 ? list("triable own", added.map(row)) : h("p", "faint", excuse));
    fill(others, more.open && list("triable", things.filter(wanted).map(row)));
    more.hidden = added.length === things.length;
  };
  search.addEventListener("input", draw);
  more.addEventListener("toggle", draw);
  desk.follow(draw);
  return h("div", "tries", own, more);
}

/** Shows how a try ended, if it did. */
export function showTried(news: News[], again: () => void): void {
  if (!news.some(({ kind }) => kind === "result")) {
    return;
  }
  const retry = () => {
    dialog.close();
    again();
  };
  const back = button("primary", () => dialog.close(), "Back to the workshop");
  const lines = news.map(({ kind, text, tone }) =>
    h("p", kind === "result" ? "verdict" : kind === "changes" ? "report faint" : tone, text),
  );
  const dialog = openDialog(
    document.body,
    "transfer tried",
    "How it went",
    h("div", "body", lines, h("div", "actions", back, button("", retry, "Try it again"))),
  );
  back.focus();
}
