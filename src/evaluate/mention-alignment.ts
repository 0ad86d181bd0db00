import { groupBy } from "../core/group-by.js";
import type { Sentence, Word } from "../core/syntax.js";
import { type ConlluDocument, type ConlluNode, type CorefMention, isEmptyNode } from "../read/conllu/document.js";
import { sum } from "./counts.js";
import { bestMatching } from "./matching.js";
import { SpanIndex } from "./span-index.js";

/** A mention with its nodes named by their places in the gold text, so that both sides' can be compared. */
export interface PlacedMention {
  /** In rising order. */
  readonly nodes: readonly number[];
  readonly head: number;
  /** The same for mentions with the same nodes and head. */
  readonly signature: string;
  /** Present if its head is an empty node. */
  readonly zero?: { readonly parents: readonly number[]; readonly arcs: readonly string[] };
}

/** An entity's mentions in text order. */
export type Cluster = readonly PlacedMention[];

/** Keeps the places of a word's empty nodes below the next word's. */
const EMPTY_NODE_STEP = 1 / 4096;

/** The entities with two mentions or more, in the order of their first mentions. */
export function clustersOf(document: ConlluDocument, gold: ConlluDocument): Cluster[] {
  const goldWords = new SpanIndex(
    gold.sentences.flatMap(({ words }) => words),
    (word) => word,
  );
  const placeOfWord = (word: Word) => (goldWords.overlapping(word)[0] ?? word).start;
  const placeOfId = (sentence: Sentence, id: string) => {
    const [word = 0, empty = 0] = id.split(".").map(Number);
    const before = sentence.words[word - 1];
    return (before ? placeOfWord(before) : sentence.start - 0.5) + empty * EMPTY_NODE_STEP;
  };
  const known = new Map<string, PlacedMention>();
  const place = ({ sentence, words, head }: CorefMention): PlacedMention => {
    const placeOf = (node: ConlluNode) => placeOfId(sentence, String(node.id));
    const nodes = [...new Set(words.map(placeOf))];
    const signature = `${placeOf(head)} in ${nodes}`;
    const zero = isEmptyNode(head) && {
      parents: head.deps.map((arc) => placeOfId(sentence, arc.head)),
      arcs: head.deps.map((arc) => `${placeOfId(sentence, arc.head)}:${arc.deprel}`),
    };
    if (!known.has(signature)) known.set(signature, { nodes, head: placeOf(head), signature, ...(zero && { zero }) });
    return known.get(signature) as PlacedMention;
  };
  return [...groupBy(document.mentions, ({ entity }) => entity).values()]
    .map((mentions) => [...new Set(mentions.map(place))].sort(inTextOrder))
    .filter((cluster) => cluster.length > 1);
}

function inTextOrder({ nodes: a }: PlacedMention, { nodes: b }: PlacedMention): number {
  return Number(a[0]) - Number(b[0]) || Number(a.at(-1)) - Number(b.at(-1)) || a.length - b.length;
}

/** The system's mention for each gold one: zeros by their arcs, then identical mentions, then those with one head. */
export function alignMentions(gold: readonly Cluster[], system: readonly Cluster[]): Map<PlacedMention, PlacedMention> {
  const aligned = new Map<PlacedMention, PlacedMention>();
  const [golds, systems] = [new Set(gold.flat().sort(inTextOrder)), new Set(system.flat().sort(inTextOrder))];
  const alignBy = (
    keysOf: (mention: PlacedMention) => readonly unknown[],
    weigh: (gold: PlacedMention, system: PlacedMention) => number,
  ) => {
    const keyed = [...systems].flatMap((mention) => keysOf(mention).map((key) => ({ key, mention })));
    const byKey = groupBy(keyed, ({ key }) => key);
    const edges = [...golds].flatMap((left) => {
      const rights = new Set(keysOf(left).flatMap((key) => byKey.get(key)?.map(({ mention }) => mention) ?? []));
      return [...rights].map((right) => ({ left, right, weight: weigh(left, right) }));
    });
    for (const { left, right } of bestMatching(edges)) {
      aligned.set(left, right);
      golds.delete(left);
      systems.delete(right);
    }
  };
  alignBy(
    ({ zero }) => zero?.parents ?? [],
    (a, b) => 10 * setF1(a.zero?.arcs, b.zero?.arcs) + setF1(a.zero?.parents, b.zero?.parents),
  );
  alignBy(
    ({ signature }) => [signature],
    () => 1,
  );
  alignBy(
    ({ head }) => [head],
    (a, b) => sum(a.nodes, (node) => b.nodes.includes(node)) / a.nodes.length,
  );
  return aligned;
}

function setF1<T>(a: readonly T[] = [], b: readonly T[] = []): number {
  const [left, right] = [new Set(a), new Set(b)];
  return (2 * sum(left, (item) => right.has(item))) / (left.size + right.size);
}
