import { type Library, newKey, notStored, type StoredGame } from "./library";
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
  static async create(library: Library, origin: Pick<StoredGame, "page" | "family">, first: Stored): Promise<Sitting> {
    const key = newKey();
    const sitting = new Sitting(
      library,
      { key, name: first.name, ...origin, played: 0, revision: 0, about: first.about },
      "",
      await claim(key),
    );
    await sitting.store(first);
    return sitting;
  }

  static async open(library: Library, key: string): Promise<Sitting> {
    const close = await claim(key);
    try {
      const game = (await library.games()).find((stored) => stored.key === key);
      if (!game) {
        throw notStored();
      }
      return new Sitting(library, game, await library.text(key), close);
    } catch (error) {
      close();
      throw error;
    }
  }

  get file(): SaveFile {
    return { name: this.game.name, text: this.text };
  }

  async store(change: Stored): Promise<void> {
    const text = change.whole ? change.text : this.text + change.text;
    if (text === this.text && !change.score && JSON.stringify(change.about) === JSON.stringify(this.game.about)) {
      return;
    }
    this.text = text;
    Object.assign(this.game, { about: change.about, played: Date.now() });
    await (text ? this.library.write(this.game, text, change) : this.library.remove(this.game.key));
  }
}
