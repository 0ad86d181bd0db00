import type { ReadMention } from "../../analyse/model/analyse.js";
import type { Calibration } from "../../analyse/model/calibration.js";
import { MENTION_ROLES } from "../../analyse/model/labels.js";
import { runAhead } from "../../analyse/model/run-ahead.js";
import type { Network } from "../../analyse/model/runtime.js";
import { type Mention, REFERENT_KINDS } from "../../core/mention.js";
import { type LinkerPassage, linkerPassages, type Placed } from "./passages.js";

const LEAST_PROBABILITY = 0.002;
const MENTION_COLUMNS = 7;

export interface Option {
  /** An index into the text's pointers. */
  readonly target: number;
  readonly probability: number;
}

/** Where the linker points one mention. A phrase points at earlier phrases, and a pronoun also at later ones and at earlier pronouns. */
export interface Pointer {
  readonly mention: Mention;
  /** Chains end at phrases, and pass through the rest. */
  readonly isPhrase: boolean;
  readonly certainty: number;
  /** Likeliest first. With `none` they sum to about 1. */
  readonly options: readonly Option[];
  readonly none: number;
  /** Where it likelier opens a group of entities named apart than an unnamed one: the mentions of its members. */
  readonly parts?: readonly Option[];
  /** The probability of each of `REFERENT_KINDS`. */
  readonly kinds: readonly number[];
  /** Where it points is a known fact, and no guess. */
  readonly pinned?: true;
}

/** All that the learned resolver needs of the networks, so that it can decide again without them. */
export interface Linked {
  readonly pointers: readonly Pointer[];
  readonly calibration: Calibration;
}

/** Links mentions while later ones are still being found, so that a novel's vectors are never all held. */
export async function pointMentions(
  linker: Network,
  groups: AsyncIterable<readonly ReadMention[]>,
): Promise<Pointer[]> {
  const pointers: Pointer[] = [];
  for await (const [passage, outputs] of runAhead(linker, linkerPassages(groups), linkerInputs)) {
    pointers.push(...readPointers(passage, outputs));
  }
  return pointers;
}

/** A mention's row is: role, place, word, sentence, paragraph, and its two keys. */
function linkerInputs({ read }: LinkerPassage): Parameters<Network>[0] {
  const width = read[0]?.vector.length ?? 0;
  const words = new Float32Array(read.length * width);
  const rows = new Int32Array(read.length * MENTION_COLUMNS);
  for (const [row, { index, mention, role, word, keys, vector }] of read.entries()) {
    const { sentence } = mention;
    words.set(vector, row * width);
    rows.set(
      [MENTION_ROLES.indexOf(role), index, word.start, sentence.index, sentence.paragraph, ...keys],
      row * MENTION_COLUMNS,
    );
  }
  return { words: [words, width], mentions: [rows, MENTION_COLUMNS] };
}

function readPointers({ read, from, to }: LinkerPassage, output: Record<string, Float32Array>): Pointer[] {
  const { links, parts, kinds } = output as Record<"links" | "parts" | "kinds", Float32Array>;
  const likely = (table: Float32Array, offset: number) => {
    const options: Option[] = [];
    for (let column = 0; column < read.length; column++) {
      const probability = table[offset + column] as number;
      if (probability >= LEAST_PROBABILITY) options.push({ target: (read[column] as Placed).index, probability });
    }
    return options.toSorted((a, b) => b.probability - a.probability);
  };
  const first = read.findIndex(({ index }) => index === from);
  return read.slice(first, first + to - from).map(({ mention, role, certainty }, index) => {
    const row = first + index;
    const end = (row + 1) * (read.length + 2);
    const [nobody = 0, group = 0] = links.subarray(end - 2, end);
    return {
      mention,
      isPhrase: role === "phrase" || role === "group",
      certainty,
      options: likely(links, row * (read.length + 2)),
      none: nobody + group,
      ...(group > nobody && { parts: likely(parts, row * read.length) }),
      kinds: REFERENT_KINDS.map((_, kind) => kinds[row * REFERENT_KINDS.length + kind] as number),
    };
  });
}
