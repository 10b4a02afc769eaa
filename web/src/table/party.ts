import { animate, button, h, spoken, update } from "../dom";
import { picture } from "../pictures";
import type { Gauge, Line, Scene } from "../protocol";
import { say } from "../say";
import type { Send } from "./send";

/** The anger and each member's fullness. Bars slide from their last values, and a loss is shown as it happens. */
export class PartyList {
  readonly element = h("section", { class: "party", "aria-label": say("The party"), tabindex: 0 });
  private readonly members = h("ul");
  private values = new Map<number, number>();

  constructor(private readonly send: Send) {}

  draw(scene: Scene, callings: Line[], leader = ""): void {
    const { gauges = [] } = scene.status;
    const target = scene.state.foe?.intent?.target;
    const rows = gauges
      .toSorted((a, b) => Number(!a.member) - Number(!b.member))
      .map((gauge) => {
        const skill = callings.find(({ id }) => id === String(gauge.member))?.text;
        return this.row(gauge, skill, gauge.member > 0 && gauge.member === target);
      });
    this.values = new Map(gauges.map(({ member, value }) => [member, value]));
    update(this.members, rows);
    update(
      this.element,
      rows.length > 0 ? this.members : h("p", "alone", picture("party"), leader),
      rows.length > 0 && scene.fallen && h("p", "fallen", say("Lost: {names}", { names: scene.fallen.join(", ") })),
    );
  }

  private row({ label, value, most, danger, member, note, calling, spent }: Gauge, skill = "", isTarget: boolean): HTMLElement {
    const was = this.values.get(member) ?? value;
    const offset = (amount: number) => `${Math.min(100, (100 * amount) / most) - 100}%`;
    const filling = h("span");
    filling.style.translate = offset(value);
    const meter = { role: "meter", "aria-label": label || say("Not yet named"), "aria-valuenow": value, "aria-valuemax": most };
    const likeness = picture(member ? (calling ? `callings.${calling}` : "party") : "anger");
    const about = `/look ${calling}`;
    const item = h(
      "li",
      ["gauge", !member && "anger", isTarget && "targeted", spent && "spent"].filter(Boolean).join(" "),
      calling
        ? button({ class: "face", "data-answer": about, title: skill }, () => this.send(about), likeness, spoken(`${note}: ${skill}`))
        : h("span", "face", likeness),
      h("span", "name", label || "…", note && h("small", { class: "calling", "aria-hidden": "true" }, note)),
      h("span", { class: danger ? "value bad" : "value", "aria-hidden": "true" }, String(value), h("small", {}, `/${most}`)),
      h("span", { class: danger ? "bar danger" : "bar", ...meter, "aria-valuetext": say("{value} of {most}", { value, most }) }, filling),
      isTarget && spoken(say("The monster's target")),
    );
    if (was !== value) {
      void animate(filling, { translate: [offset(was), offset(value)] }, 450);
    }
    // Hunger takes one point at a time, and is not worth a jolt.
    if (member && Math.abs(value - was) > 1) {
      const change = h("span", { class: value < was ? "jolt bad" : "jolt good", "aria-hidden": "true" });
      change.textContent = value < was ? `−${was - value}` : `+${value - was}`;
      item.append(change);
      void animate(change, { opacity: [1, 1, 0], translate: ["0 0.4rem", "0", "0 -0.4rem"] }, 1400).then(() => change.remove());
      if (value < was) {
        void animate(item, { translate: ["0", "-5px", "5px", "-3px", "0"] }, 350);
      }
    }
    return item;
  }
}
