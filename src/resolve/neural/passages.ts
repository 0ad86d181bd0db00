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

/** What the linker reads at once, as indices in order. It answers for those from `from` up to `to`. */
export interface LinkerPassage {
  readonly read: readonly number[];
  readonly from: number;
  readonly to: number;
}

/** Cuts a text's mentions into overlapping passages. Each also holds the names that mattered most before it. */
export function* linkerPassages(mentions: readonly ReadMention[]): Generator<LinkerPassage> {
  const names = new Map<number, { latest: number; weight: number }>();
  const faded = ({ latest, weight }: { latest: number; weight: number }, now: number) =>
    weight * 0.5 ** ((now - latest) / HALF_LIFE);
  let passed = 0;
  for (let from = 0; from < mentions.length; ) {
    const start = Math.max(0, from - BEFORE);
    const end = Math.min(mentions.length, start + BEFORE + OWN + AFTER);
    const to = end === mentions.length ? end : end - AFTER;
    for (; passed < start; passed++) {
      const { mention, keys, word } = mentions[passed] as ReadMention;
      if (mention.kind !== "name" || word.nameType === "place") continue;
      const known = names.get(keys[1]);
      names.set(keys[1], { latest: passed, weight: 1 + (known ? faded(known, passed) : 0) });
    }
    const ranked = [...names].sort(([, a], [, b]) => faded(b, start) - faded(a, start));
    for (const [key] of ranked.slice(8 * REMEMBERED)) names.delete(key);
    const remembered = ranked.slice(0, REMEMBERED).map(([, { latest }]) => latest);
    const earlier = [...new Set([...range(0, Math.min(OPENING, start)), ...remembered])].sort((a, b) => a - b);
    yield { read: [...earlier, ...range(start, end)], from, to };
    from = to;
  }
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}
