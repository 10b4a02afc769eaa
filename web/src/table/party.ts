import { animate, h, spoken, update } from "../dom";
import type { Gauge, Line, Scene } from "../protocol";

/** The anger and each member's fullness. Bars slide from their last values, and a loss is shown as it happens. */
export class PartyList {
  readonly element = h("section", { class: "panel party", "aria-label": "The party" });
  private readonly members = h("ul");
  private values = new Map<string, number>();

  draw(scene: Scene, callings: Line[]): void {
    const { gauges = [] } = scene.status;
    const [party, anger] = [gauges.filter(({ member }) => member), gauges.find(({ member }) => !member)];
    const target = scene.state.foe?.intent?.target;
    const before = this.values;
    this.values = new Map();
    const gauge = (key: string, { label, value, most, danger }: Gauge) => {
      const was = before.get(key) ?? value;
      const offset = (amount: number) => `${Math.min(100, (100 * amount) / most) - 100}%`;
      const filling = h("span");
      filling.style.translate = offset(value);
      this.values.set(key, value);
      if (was !== value) {
        animate(filling, { translate: [offset(was), offset(value)] }, 450);
      }
      const meter = {
        role: "meter",
        "aria-label": label || "Not yet named",
        "aria-valuenow": value,
        "aria-valuemax": most,
        "aria-valuetext": `${value} of ${most}`,
      };
      return [
        h("span", "name", label || "…"),
        h("span", { class: danger ? "value bad" : "value", "aria-hidden": "true" }, String(value), h("small", {}, `/${most}`)),
        h("span", { class: danger ? "bar danger" : "bar", ...meter }, filling),
      ];
    };
    const row = (fullness: Gauge) => {
      const skill = callings.find(({ id }) => id === String(fullness.member))?.text;
      const item = h(
        "li",
        { class: fullness.member === target ? "gauge targeted" : "gauge", title: skill },
        gauge(`member ${fullness.member}`, fullness),
        h("span", "calling", fullness.note, skill && spoken(`: ${skill}`)),
        fullness.member === target && spoken("The monster's target"),
      );
      // Hunger takes one point at a time, and is not worth a jolt.
      if (fullness.value < (before.get(`member ${fullness.member}`) ?? 0) - 1) {
        animate(item, { translate: ["0", "-5px", "5px", "-3px", "0"] }, 350);
      }
      return item;
    };
    update(this.members, party.map(row));
    update(
      this.element,
      party.length > 0 && this.members,
      party.length > 0 && scene.fallen && h("p", "fallen", `Lost: ${scene.fallen.join(", ")}`),
      anger && h("div", "gauge anger", gauge("anger", anger)),
    );
  }
}
