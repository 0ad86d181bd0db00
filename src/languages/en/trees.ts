import type { Gender } from "../../core/mention.js";
import { firstNameGender } from "../features.js";
import { type Draft, isCoordination, type TreeGrammar } from "../tree-grammar.js";
import { FEMININE_NOUNS, IRREGULAR_PLURALS, MASCULINE_NOUNS, POSSESSIVES, PRONOUNS } from "./words.js";

const AFTER_THE_HEAD = /^(PP|SBAR|S|VP|RRC|PRN|POS)$/;

export const ENGLISH_TREES: TreeGrammar = {
  language: "en",
  determiners: new Set(["the", "a", "an"]),
  // A singular with no article.
  seemsName: (form) => !form.endsWith("s"),
  conjunctions: new Set(["and"]),
  isPronoun: (form) => PRONOUNS.has(form.toLowerCase()),
  isPossessive: (form) => POSSESSIVES.has(form.toLowerCase()),
  pronoun: (_, { lemma }) => PRONOUNS.get(lemma),

  headChild({ category, tag }, children) {
    if (category !== "NP" && category !== "Nbar") {
      const below = children.find((child) => child.category === "VP" || (tag === "SBAR" && child.category === "S"));
      return below ?? children.find((child) => /^V/.test(child.tag)) ?? children[0];
    }
    const end = children.findIndex((child, index) => index > 0 && AFTER_THE_HEAD.test(child.tag));
    const core = children.slice(0, end < 0 ? undefined : end).filter(({ head }) => head?.form !== "'s");
    const isAdjunction = core[0]?.category === "NP" && core.every((child) => child.words === undefined);
    return (
      core.find((child) => child.category === "Nbar") ?? (isAdjunction && !isGenitive(core[0]) ? core[0] : core.at(-1))
    );
  },

  // Treebanks draw no N-bar. In (NP (NP a driver) (PP …)) the inner phrase is one, and an "of" phrase belongs to it.
  complete(phrase) {
    const { category, headChild, children } = phrase;
    if (category !== "NP" || headChild?.category === "Nbar" || isCoordination(phrase, ENGLISH_TREES)) return;
    if (headChild?.category === "NP" && !isCoordination(headChild, ENGLISH_TREES)) headChild.category = "Nbar";
    for (const child of children) if (child.tag === "PP" && prepositionOf(child) === "of") child.complement = true;
  },

  readNoun(phrase, head) {
    const leaf = headLeaf(phrase);
    const looksPlural = IRREGULAR_PLURALS.has(head.lemma) || (head.upos === "NOUN" && /[^siu]s$/.test(head.lemma));
    const plural = /^NNP?S?$/.test(leaf.tag) ? leaf.tag.endsWith("S") : looksPlural;
    if (plural) head.lemma = head.lemma.replace(/ies$/, "y").replace(/(?<=ch|sh|ss|x)es$|s$/, "");
    const name = head.upos === "PROPN" ? wordsBefore(phrase, head.id) : [];
    const gender = plural ? null : ([...name, head.form].map(genderOf).find((found) => found) ?? null);
    const preposition = phrase.parent?.tag === "PP" ? prepositionOf(phrase.parent) : undefined;
    if (head.upos === "PROPN" && gender) head.nameType = "person";
    else if (head.upos === "PROPN" && preposition === "in") head.nameType = "place";
    return { person: 3, number: plural ? "plural" : "singular", gender };
  },
};

const isGenitive = (node: Draft | undefined) => node?.children.at(-1)?.tag === "POS";

const prepositionOf = (phrase: Draft) => phrase.children[0]?.head?.lemma;

const headLeaf = (node: Draft): Draft => (node.headChild ? headLeaf(node.headChild) : node);

/** The title and first names before a surname. */
function wordsBefore(phrase: Draft, id: number): string[] {
  const leaf = headLeaf(phrase);
  const words = (leaf.parent?.children ?? [leaf]).flatMap((sister) => sister.words ?? []);
  return words.filter((word) => word.id < id && word.deprel === "flat").map(({ form }) => form);
}

function genderOf(form: string): Gender | null {
  const word = form.toLowerCase().replace(/\.$/, "");
  if (FEMININE_NOUNS.has(word) || word.endsWith("woman")) return "feminine";
  return MASCULINE_NOUNS.has(word) ? "masculine" : firstNameGender(form);
}
