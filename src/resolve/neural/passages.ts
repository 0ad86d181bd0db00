import type { ReadMention } from "../../analyse/model/analyse.js";

/** In mentions. Training shows the linker passages of up to about 400. */
const OWN = 224;
const BEFORE = 112;
const AFTER = 24;
const REMEMBERED = 16;
/** A title, or whom a text opens with. */
const OPENING = 2;
/** After this many mentions, a name's weight in the memory has halved. */
const HALF_LIFE = 1000;

/** A mention with its index among the text's. */
export interface Placed extends ReadMention {
  readonly index: number;
}

/** What the linker reads at once, in order. It answers for the indices from `from` up to `to`. */
export interface LinkerPassage {
  readonly read: readonly Placed[];
  readonly from: number;
  readonly to: number;
}

/**
 * Cuts a text's mentions into overlapping passages as they come, and holds on to no more of them than that takes.
 * Each passage also has the names that mattered most before it.
 */
export async function* linkerPassages(groups: AsyncIterable<readonly ReadMention[]>): AsyncGenerator<LinkerPassage> {
  const memory = new Memory();
  const recent: Placed[] = [];
  let [count, from] = [0, 0];
  const size = BEFORE + OWN + AFTER;
  for await (const group of groups) {
    for (const mention of group) recent.push({ ...mention, index: count++ });
    while (recent.length > size) {
      const to = count - recent.length + size - AFTER;
      yield { read: [...memory.recalled, ...recent.slice(0, size)], from, to };
      memory.pass(recent.splice(0, OWN));
      from = to;
    }
  }
  if (count > 0) yield { read: [...memory.recalled, ...recent], from, to: count };
}

interface Name {
  readonly latest: Placed;
  readonly weight: number;
}

const faded = ({ latest, weight }: Name, now: number) => weight * 0.5 ** ((now - latest.index) / HALF_LIFE);

/** What is kept of the mentions that the passages have left behind. */
class Memory {
  recalled: readonly Placed[] = [];
  readonly #opening: Placed[] = [];
  readonly #names = new Map<number, Name>();

  pass(mentions: readonly Placed[]): void {
    let now = 0;
    for (const latest of mentions) {
      const { mention, keys, word, index } = latest;
      now = index + 1;
      if (index < OPENING) this.#opening.push(latest);
      if (mention.kind !== "name" || word.nameType === "place") continue;
      const known = this.#names.get(keys[1]);
      this.#names.set(keys[1], { latest, weight: 1 + (known ? faded(known, index) : 0) });
    }
    const ranked = [...this.#names].sort(([, a], [, b]) => faded(b, now) - faded(a, now));
    for (const [key] of ranked.slice(8 * REMEMBERED)) this.#names.delete(key);
    const remembered = ranked.slice(0, REMEMBERED).map(([, { latest }]) => latest);
    this.recalled = [...new Set([...this.#opening, ...remembered])].sort((a, b) => a.index - b.index);
  }
}
