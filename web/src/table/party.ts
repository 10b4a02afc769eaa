import { animate, h, spoken, update } from "../dom";
import type { Gauge, Member, Scene } from "../protocol";

/** The anger and each member's fullness. Bars slide from their last values, and a loss is shown as it happens. */
export class PartyList {
  readonly element = h("section", { class: "panel party", "aria-label": "The party" });
  private readonly members = h("ul");
  private values = new Map<string, number>();

  /** target is the id of the member that a monster is about to strike. */
  draw(scene: Scene, target: number | undefined): void {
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
    const row = (member: Member) => {
      const item = h(
        "li",
        { class: member.id === target ? "gauge targeted" : "gauge", title: member.skill || undefined },
        gauge(`member ${member.id}`, member),
        h("span", "calling", member.calling, member.skill && spoken(`: ${member.skill}`)),
        member.id === target && spoken("The monster's target"),
      );
      // Hunger takes one point at a time, and is not worth a jolt.
      if (member.value < (before.get(`member ${member.id}`) ?? 0) - 1) {
        animate(item, { translate: ["0", "-5px", "5px", "-3px", "0"] }, 350);
      }
      return item;
    };
    update(this.members, scene.party?.map(row));
    update(
      this.element,
      scene.party && this.members,
      scene.party && scene.fallen && h("p", "fallen", `Lost: ${scene.fallen.join(", ")}`),
      scene.anger && h("div", "gauge anger", gauge("anger", scene.anger)),
    );
  }
}
