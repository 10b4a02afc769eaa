// The stage is the middle of the table. It shows the merchant, the monster, the map or the room, whichever a prompt is about.
import { fill, h, update } from "../dom";
import { cover, picture } from "../pictures";
import type { Frame, Line, News, Scene } from "../protocol";
import { FoeCard } from "./foe";
import { MapView } from "./map";
import { prizes, type Room, roomView } from "./room";
import type { Send } from "./send";
import { Shop } from "./shop";

/** A script's line that is longer than this describes the place. A shorter one is a figure, and goes with the party's. */
const longestFigure = 24;

export class Stage {
  readonly element = h("div", "stage");
  /** The lines of the status that the stage has shown, and that need not be shown again. */
  described: Line[] = [];
  private readonly map: MapView;
  private readonly shop: Shop;
  private readonly foe = new FoeCard();
  private readonly room = h("div", "room-place");
  private isShopping = false;
  /** What the puzzle in hand has said since its first question. */
  private said: News[] = [];
  private subject: string | undefined;

  constructor(send: Send, refit: () => void) {
    this.map = new MapView(send);
    this.shop = new Shop(send, refit);
  }

  /** Returns what kind of thing it shows. */
  draw(scene: Scene, frame: Frame): string {
    const { foe, doors = [] } = scene.state;
    const news = scene.news ?? [];
    const room = frame.shelves ? undefined : this.roomOf(scene, frame);
    const parts: HTMLElement[] = [];
    this.isShopping = Boolean(frame.shelves) || (this.isShopping && ["confirm", "item", "amount"].includes(scene.id) && !scene.subject);
    this.described = room?.lines ?? [];
    if (room) {
      update(this.room, roomView(room));
      parts.push(this.room);
    }
    if (frame.shelves) {
      this.shop.draw(frame.shelves, doors);
      parts.push(this.shop.element);
    } else if (foe && !room) {
      this.foe.draw(foe, news);
      parts.push(this.foe.element);
    } else if (frame.map && (!room || room.lines?.length)) {
      this.map.draw(frame.map, frame.surroundings?.join(" ") ?? "", scene);
      parts.push(this.map.element);
    }
    if (parts.length !== this.element.children.length || parts.some((part, i) => this.element.children[i] !== part)) {
      fill(this.element, parts);
    }
    if (!foe) {
      this.foe.finish(this.element, news);
    }
    this.element.classList.toggle("lit", !frame.shelves);
    return frame.shelves ? "shop" : room ? "room" : foe ? "foe" : "map";
  }

  scroll(): void {
    this.map.scroll();
    this.room.querySelector(".room")?.scrollTo(0, Number.MAX_SAFE_INTEGER);
  }

  /** Returns the room to show, unless the prompt is better served by the map or the monster alone. */
  private roomOf(scene: Scene, { map, here = [] }: Frame): Room | undefined {
    const { subject, aids, id, state } = scene;
    const earlier = subject && subject === this.subject ? this.said : undefined;
    this.said = earlier ? [...earlier, ...(scene.news ?? [])] : [];
    this.subject = subject;
    const lines = (scene.status.lines ?? []).filter(({ id, text }) => !id && text.length > longestFigure);
    const isDescribed = !state.foe && (!map || (map.passages && lines.length > 0));
    const offered = id === "choose" && !subject && !isDescribed ? prizes(scene.options) : undefined;
    if (id === "name") {
      return { pictures: [cover()] };
    }
    if (subject || aids?.rows || aids?.drawing || id === "ask" || offered) {
      const key = subject ?? state.foe?.picture;
      return { pictures: offered ?? [key ? picture(key) : picture(...here)], aids, earlier };
    }
    if (this.isShopping && ["confirm", "item", "amount"].includes(id)) {
      return { pictures: [picture("merchant")] };
    }
    return isDescribed ? { pictures: [picture(...here)], lines } : undefined;
  }
}
