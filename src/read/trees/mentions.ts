// Finds the noun phrases and pronouns of a bracketed tree, and hangs each on its node.

import { climb, preorder } from "../../core/constituents.js";
import { groupMention, pronounMention, zeroMention } from "../../core/make-mention.js";
import type { Mention, Role } from "../../core/mention.js";
import { hasSuffix } from "../../core/suffix.js";
import type { Sentence } from "../../core/syntax.js";
import { spanOf } from "../../core/syntax.js";
import { firstNameGender } from "../../languages/features.js";
import { isCapitalized } from "../../languages/letters.js";
import { type Draft, type DraftWord, isCoordination, isNull, type TreeGrammar } from "../../languages/tree-grammar.js";

/** In the order of their heads. */
export function mentionsInTree(root: Draft, sentence: Sentence, grammar: TreeGrammar): Mention[] {
  const nodes = preorder(root) as Draft[];
  // From the bottom up, so that a coordination finds its conjuncts ready.
  for (const node of nodes.toReversed()) {
    if (node.category === "NP")
      node.mention = sharesHeadUpward(node, grammar) ? undefined : phrase(node, sentence, grammar);
    else if (isPossessiveLeaf(node, grammar)) node.mention = possessive(node, sentence, grammar);
    if (node.mention && node.category !== "NP") node.case = grammar.possessorCase;
  }
  return nodes.flatMap((node) => node.mention ?? []).sort((a, b) => a.head.id - b.head.id);
}

/** Of nested noun phrases with one head, only the largest is a mention. */
function sharesHeadUpward(node: Draft, grammar: TreeGrammar): boolean {
  const { parent } = node;
  if (parent?.headChild !== node || isCoordination(parent, grammar)) return false;
  return parent.category === "NP" || parent.category === "Nbar";
}

function isPossessiveLeaf(node: Draft, grammar: TreeGrammar): boolean {
  const owned = node.words && climb(node, "NP")?.x.head;
  if (!owned || owned === node.head) return false;
  return isNull(node) || (node.words?.length === 1 && grammar.isPossessive(node.head?.form ?? ""));
}

function possessive(node: Draft, sentence: Sentence, grammar: TreeGrammar): Mention | undefined {
  return node.head ? pronoun(node.head, "possessor", sentence, grammar) : zero(node, "possessor", sentence, grammar);
}

function phrase(node: Draft, sentence: Sentence, grammar: TreeGrammar): Mention | undefined {
  const role = roleOf(node);
  const { head } = node;
  if (!head) return node.children.some(isNull) ? zero(node, role, sentence, grammar) : undefined;

  const leaves = (preorder(node) as Draft[]).filter((below) => below.words);
  const words = leaves.flatMap((leaf) => leaf.words ?? []);
  const tag = leaves.find((leaf) => leaf.head === head)?.tag ?? "";
  const coordinated = isCoordination(node, grammar);
  if (!coordinated && (/^(PRO|PRP)/.test(tag) || grammar.isPronoun(head.form)))
    return pronoun(head, role, sentence, grammar);
  // "There" and "which".
  if (/^(EX|W[DP]T?)$/.test(tag)) return undefined;

  const span = spanOf(words.filter((word) => word === head || (word.upos !== "PUNCT" && word.form !== "'s")));
  const conjuncts = coordinated
    ? node.children.flatMap((child) => (child.category === "NP" && child.mention) || [])
    : [];
  const [first, ...others] = conjuncts;
  if (first && others.length > 0) return { ...groupMention([first, ...others], "plural"), ...span, role };

  const name = markName(head, words, tag, grammar);
  const agreement = grammar.readNoun(node, head);
  return {
    kind: head.upos === "PROPN" ? "name" : "nominal",
    role,
    sentence,
    head,
    ...span,
    headSpan: spanOf(name),
    ...agreement,
    ...(coordinated && { number: "plural", gender: null }),
  };
}

/** Tags the head as a name or a common noun, and returns the words of the name, or the head alone. */
function markName(head: DraftWord, words: readonly DraftWord[], tag: string, grammar: TreeGrammar): DraftWord[] {
  // The first word of a sentence has a capital anyway.
  const evident = head.id > 1 || firstNameGender(head.form) !== null || hasSuffix(head.form);
  const likely = evident || grammar.seemsName(head.form);
  const isName = /^NNS?$/.test(tag) ? false : /^(NNP|PROPN)/.test(tag) || (isCapitalized(head.form) && likely);
  head.upos = isName ? "PROPN" : "NOUN";
  const name = [head];
  if (!isName) return name;
  for (const word of words.slice(0, words.indexOf(head)).reverse()) {
    if (
      word.head !== head.id ||
      !isCapitalized(word.form) ||
      grammar.determiners.has(word.lemma) ||
      hasSuffix(word.form)
    )
      break;
    Object.assign(word, { upos: "PROPN", deprel: "flat" });
    name.unshift(word);
  }
  return name;
}

function pronoun(head: DraftWord, role: Role, sentence: Sentence, grammar: TreeGrammar): Mention | undefined {
  head.upos = "PRON";
  const form = grammar.pronoun(sentence, head);
  if (!form) return undefined;
  const kind = role === "possessor" && form.kind === "personal" ? "possessive" : form.kind;
  return pronounMention(sentence, head, role, { ...form, kind });
}

/** A null pronoun is reported at the word that agrees with it: the possessed noun, or the verb. */
function zero(node: Draft, role: Role, sentence: Sentence, grammar: TreeGrammar): Mention | undefined {
  let above = node.parent;
  while (above && !above.head) above = above.parent;
  const head = above?.head;
  if (!head) return undefined;
  const agreement = grammar.zeroAgreement?.(head, role, climb(node, "NP")?.x.case);
  return agreement && zeroMention(sentence, head, role, agreement);
}

function roleOf(node: Draft): Role {
  const above = node.parent;
  const inClause = above?.category === "S";
  if (node.case === "acc") return "object";
  if (node.case === "gen") return inClause || above?.category === "VP" ? "subject" : "possessor";
  if (node.case !== undefined && node.case !== "nom") return "oblique";
  // Of several bare noun phrases in an English clause, the subject is the last before the verb: "Today she left".
  if (inClause) return node.case !== undefined || isLastBeforeVerb(node, above) ? "subject" : "oblique";
  if (above?.category === "VP") return "object";
  const possesses = !node.head || above?.tag === "DET" || node.children.at(-1)?.tag === "POS";
  return possesses ? "possessor" : "oblique";
}

function isLastBeforeVerb(node: Draft, clause: Draft): boolean {
  const nounPhrases = clause.children.filter(({ category }) => category === "NP");
  return node === (nounPhrases.find(({ label }) => label.includes("SBJ")) ?? nounPhrases.at(-1));
}
