import type { Mention } from "../../core/mention.js";
import type { Chain, ResolvedText } from "../../core/resolved.js";
import type { Features, Sentence } from "../../core/syntax.js";
import { predicateOf } from "../../core/tree.js";
import type { ConlluDocument, ConlluNode, CorefMention, EmptyNode } from "../../read/conllu/document.js";

const NUMBERS = { singular: "Sing", plural: "Plur" };
const GENDERS = { masculine: "Masc", feminine: "Fem" };

/**
 * A resolved text as CorefUD sees it: zeros are empty nodes, and mentions are runs of nodes.
 * `kept` has, for each sentence, the empty nodes that it already has.
 */
export function toCorefud(
  resolved: ResolvedText,
  id: string,
  entityPrefix = "e",
  kept: readonly (readonly EmptyNode[])[] = [],
): ConlluDocument {
  const { language, text, sentences, chains } = resolved;
  const bySentence = sentences.map((): { mention: Mention; entity: string; etype: string }[] => []);
  for (const chain of chains) {
    const [entity, etype] = [entityPrefix + chain.id, entityType(chain)];
    for (const mention of chain.mentions) bySentence[mention.sentence.index]?.push({ mention, entity, etype });
  }
  const emptyNodes: EmptyNode[] = [];
  const mentions = sentences.flatMap((sentence, index) => {
    const members = bySentence[index] ?? [];
    const zeros = placeZeros(
      sentence,
      members.map(({ mention }) => mention),
      kept[index] ?? [],
    );
    const own = [...new Set([...(kept[index] ?? []), ...zeros.values()])];
    emptyNodes.push(...own);
    const nodes = nodesInOrder(sentence, own);
    const runs = members.map(({ mention, entity, etype }): Run => {
      const zero = zeros.get(mention);
      const head = nodes.indexOf(zero ?? (sentence.words[mention.head.id - 1] as ConlluNode));
      const inside = (node: ConlluNode, at: number) =>
        at === head || (!zero && node.start < node.end && node.start >= mention.start && node.end <= mention.end);
      return { entity, etype, head, first: nodes.findIndex(inside), last: nodes.findLastIndex(inside) };
    });
    return bracketable(runs).map(({ entity, etype, head, first, last }): CorefMention => {
      const [start, end] = [nodes[first]?.start ?? 0, nodes[last]?.end ?? 0];
      const words = nodes.slice(first, last + 1);
      return { entity, etype, sentence, words, head: nodes[head] as ConlluNode, other: {}, start, end };
    });
  });
  const groups = chains.filter(({ parts = [] }) => parts.length > 1);
  const parts = new Map(
    groups.map((group) => [entityPrefix + group.id, group.parts?.map((n) => entityPrefix + n) ?? []]),
  );
  return { id, language, text, sentences, emptyNodes, mentions, parts };
}

export function nodesInOrder(sentence: Sentence, emptyNodes: readonly EmptyNode[]): ConlluNode[] {
  const after = (id: number) => emptyNodes.filter((node) => Number.parseInt(node.id, 10) === id);
  return [...after(0), ...sentence.words.flatMap((word) => [word, ...after(word.id)])];
}

/** A mention by the positions of its nodes in the sentence. */
interface Run {
  readonly entity: string;
  readonly etype: string;
  readonly head: number;
  readonly first: number;
  readonly last: number;
}

/** Brackets cannot show two mentions of one entity that cross or coincide, so the later one keeps only its head. */
function bracketable(runs: readonly Run[]): Run[] {
  const inOrder = (a: Run, b: Run) => a.first - b.first || b.last - a.last;
  const clash = (a: Run, b: Run) =>
    a.entity === b.entity && (inOrder(a, b) === 0 || (a.first < b.first && b.first <= a.last && a.last < b.last));
  const kept: Run[] = [];
  for (const run of runs.toSorted(inOrder)) {
    const fitting = [run, { ...run, first: run.head, last: run.head }];
    const repeated = kept.some((other) => other.head === run.head && clash(other, run) && other.first === run.first);
    const chosen = repeated ? undefined : fitting.find((option) => !kept.some((other) => clash(other, option)));
    if (chosen) kept.push(chosen);
  }
  return kept.sort(inOrder);
}

/** Each zero stands just before the written word that carries it, and a subject before a possessor. */
function placeZeros(
  sentence: Sentence,
  mentions: readonly Mention[],
  kept: readonly EmptyNode[],
): Map<Mention, EmptyNode> {
  const zeros = mentions
    .filter(({ kind }) => kind === "zero")
    .sort(
      (a, b) => a.head.token.start - b.head.token.start || Number(b.role === "subject") - Number(a.role === "subject"),
    );
  const placed = new Map<Mention, EmptyNode>();
  const nodes = [...kept];
  for (const zero of zeros) {
    const [parent, deprel] =
      zero.role === "possessor" ? [zero.head, "nmod:poss"] : [predicateOf(sentence, zero.head), "nsubj"];
    const given = kept.find((node) => node.parent?.id === parent.id && node.deprel === deprel);
    if (given) {
      placed.set(zero, given);
      continue;
    }
    const gap = sentence.words.findIndex((word) => word.token.start === zero.head.token.start);
    const inGap = nodes.filter(({ id }) => id.startsWith(`${gap}.`)).length + 1;
    const at = sentence.words[gap - 1]?.end ?? sentence.start;
    const arc = { deps: [{ head: String(parent.id), deprel }], parent, deprel };
    const tags = { form: "_", upos: "PRON", feats: zeroFeatures(zero) };
    const node = { id: `${gap}.${inGap}`, start: at, end: at, sentence, ...tags, ...arc };
    nodes.push(node);
    placed.set(zero, node);
  }
  return placed;
}

function zeroFeatures({ role, person, number, gender, formal }: Mention): Features {
  return {
    Case: role === "possessor" ? "Gen" : "Nom",
    ...(gender && { Gender: GENDERS[gender] }),
    ...(number && { Number: NUMBERS[number] }),
    Person: String(person),
    ...(formal && { Polite: "Form" }),
    PronType: "Prs",
  };
}

function entityType({ mentions }: Chain): string {
  const named = mentions.find(({ kind, head, conjuncts }) => kind === "name" && head.nameType && !conjuncts);
  return named?.head.nameType ?? "";
}
