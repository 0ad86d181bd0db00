import type { Person, Zero } from "../../core/mention.js";
import type { Features, Language, NameType, Token, Word } from "../../core/syntax.js";
import { canDetach } from "../../languages/es/clitics.js";
import { bestTree } from "./eisner.js";
import { DROPPED_POSSESSOR, DROPPED_SUBJECT, NAME_TYPE, NO_WORD, type TagHead, UPOS } from "./labels.js";
import type { Model } from "./runtime.js";
import { splitToken } from "./slots.js";
import type { Passage } from "./windows.js";

/** A word with what the network said of it besides its tags. */
export interface DecodedWord {
  readonly word: Word;
  /** Each zero that it could carry, with the log odds that it does. */
  readonly zeros: readonly (Omit<Zero, "word"> & { readonly margin: number })[];
  /** See mention-vectors.ts. */
  readonly views: Float32Array;
}

interface PlacedHead extends TagHead {
  readonly offset: number;
}

/** Reads words, tags and trees off the analyser's output, for the windows of one document. */
export class Decoder {
  readonly #heads = new Map<string, PlacedHead>();
  readonly #features: readonly PlacedHead[];
  /** Words with the same features share one object. */
  readonly #knownFeatures = new Map<string, Features>();

  constructor(
    private readonly model: Model,
    private readonly language: Language,
  ) {
    let offset = 0;
    for (const head of model.labels.tags) {
      this.#heads.set(head.name, { ...head, offset });
      offset += head.values.length;
    }
    this.#features = [...this.#heads.values()].filter(({ name }) => /^[A-Z]/.test(name));
  }

  /** The words of each passage, numbered from 1. */
  decode(window: readonly Passage[], output: Record<string, Float32Array>): DecodedWord[][] {
    const slots = window.reduce((sum, { input }) => sum + input.slots.length, 0);
    const row = (name: string, slot: number) => {
      const table = output[name] as Float32Array;
      const width = table.length / slots;
      return table.subarray(slot * width, (slot + 1) * width);
    };
    let nextSlot = 0;
    return window.map(({ tokens }) => {
      const found = tokens.flatMap((slotted) => {
        const [first, last] = [nextSlot, nextSlot + slotted.attached.length];
        nextSlot = last + 1;
        let count = slotted.certain;
        while (count < slotted.attached.length && this.#tag(UPOS, row("tags", last - count)) !== NO_WORD) count++;
        while (count > slotted.certain && !canDetach(slotted.token, slotted.attached.slice(-count))) count--;
        return splitToken(slotted, count).map((letters, index) => ({
          letters,
          token: slotted.token,
          slot: index === 0 ? first : last - count + index,
        }));
      });
      const arcs = found.map(({ slot }) => row("arcs", slot));
      const heads = bestTree(found.length, (dependent, head) => arcs[dependent]?.[found[head]?.slot ?? 0] ?? 0);
      return found.map(({ letters, token, slot }, index) =>
        this.#word(letters, token, index + 1, heads[index] ?? 0, (name) => row(name, slot)),
      );
    });
  }

  #word(letters: Token, token: Token, id: number, head: number, row: (name: string) => Float32Array): DecodedWord {
    const { start, end, form } = letters;
    const { relations } = this.model.labels;
    const tags = row("tags");
    const upos = this.#tag(UPOS, tags, 1);
    const relationScores = row("relations");
    relationScores[relations.indexOf("root")] = head === 0 ? Infinity : -Infinity;
    const word: Word = {
      id,
      start,
      end,
      form,
      lemma: this.model.lemmaRules.lemma(form, upos, this.language, row("lemmas")),
      upos,
      feats: this.#feats(tags),
      head,
      deprel: relations[argmax(relationScores, 0, relations.length)] ?? "dep",
      token,
      ...(upos === "PROPN" && { nameType: this.#tag(NAME_TYPE, tags, 1) as NameType }),
    };
    const zero = (role: Zero["role"], name: string) => {
      const { offset, values } = this.#heads.get(name) as PlacedHead;
      const best = argmax(tags, offset + 1, offset + values.length);
      const margin = (tags[best] as number) - (tags[offset] as number);
      return start === token.start ? [{ role, person: Number(values[best - offset]) as Person, margin }] : [];
    };
    const possessor = this.language === "tr" ? zero("possessor", DROPPED_POSSESSOR) : [];
    return { word, zeros: [...possessor, ...zero("subject", DROPPED_SUBJECT)], views: row("views") };
  }

  /** A head's best value; `from` 1 leaves out `_`. */
  #tag(name: string, scores: Float32Array, from = 0): string {
    const { offset, values } = this.#heads.get(name) as PlacedHead;
    return values[argmax(scores, offset + from, offset + values.length) - offset] ?? "_";
  }

  #feats(scores: Float32Array): Features {
    const chosen = this.#features.map(({ offset, values }) => argmax(scores, offset, offset + values.length) - offset);
    const key = String.fromCharCode(...chosen);
    let feats = this.#knownFeatures.get(key);
    if (!feats) {
      const pairs = this.#features.map(({ name, values }, index) => [name, values[chosen[index] ?? 0] ?? "_"]);
      feats = Object.fromEntries(pairs.filter(([, value]) => value !== "_")) as Features;
      this.#knownFeatures.set(key, feats);
    }
    return feats;
  }
}

function argmax(scores: Float32Array, from: number, to: number): number {
  let best = from;
  for (let index = from + 1; index < to; index++)
    if ((scores[index] as number) > (scores[best] as number)) best = index;
  return best;
}
