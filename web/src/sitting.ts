import type { Library, StoredGame } from "./library";
import { claim } from "./locks";
import type { SaveFile, Stored } from "./protocol";

/** A game that this tab has claimed, and alone may write. */
export class Sitting {
  private constructor(
    private readonly library: Library,
    readonly game: StoredGame,
    public text: string,
    readonly close: () => void,
  ) {}

  /** Starts keeping a game that the library does not have. */
  static async create(library: Library, page: string, first: Stored): Promise<Sitting> {
    const key = crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
    const sitting = new Sitting(library, { key, name: first.name, page, played: 0, revision: 0, about: first.about }, "", await claim(key));
    await sitting.store(first);
    return sitting;
  }

  static async open(library: Library, key: string): Promise<Sitting> {
    const close = await claim(key);
    const game = (await library.games()).find((stored) => stored.key === key);
    if (!game) {
      close();
      throw new Error("That game is not stored in this browser. If you downloaded its save, open that file.");
    }
    return new Sitting(library, game, await library.text(key), close);
  }

  get file(): SaveFile {
    return { name: this.game.name, text: this.text };
  }

  async store(change: Stored): Promise<void> {
    const text = change.whole ? change.text : this.text + change.text;
    if (text === this.text && !change.score) {
      return;
    }
    this.text = text;
    Object.assign(this.game, { about: change.about, played: Date.now() });
    await (text ? this.library.write(this.game, text, change) : this.library.remove(this.game.key));
  }
}
