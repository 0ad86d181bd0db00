import type { Language, ParsedText } from "../../src/core/syntax.js";
import { readConllu } from "../../src/read/conllu/read.js";

const FEATURE_VALUES = {
  Person: "1 2 3",
  Number: "Sing Plur",
  Gender: "Masc Fem",
  Case: "Nom Acc Dat Gen Loc Abl Ins",
  VerbForm: "Fin Inf Part Ger Conv Vnoun",
  Mood: "Ind Sub Cnd",
  Tense: "Past Pres Fut",
  PronType: "Prs Dem Rel Art Int",
  Definite: "Def",
  Voice: "Pass",
};

/**
 * Builds a parse from one line. A word is `form=lemma/UPOS/head:deprel/features`, and all but the form may be left out:
 *
 *     parse("es", "Ana/PROPN/2:nsubj/Fem llegó=llegar/VERB/0:root/3,Sing,Fin ./PUNCT/2:punct | Quiso/VERB ver/VERB +lo/PRON")
 *
 * - `head` is a word's number, or its form (`llegó:nsubj`). A sentence with no heads has no tree; in one with heads, a
 *   word without one is the root.
 * - A feature is `Name=Value`, or a bare value from the table above; `Poss` and `Reflex` mean `…=Yes`, and `psor3`,
 *   `psorSing` the possessor's person and number.
 * - `|` ends a sentence and `||` a paragraph.
 * - `+lo` is written together with the word before it; `de +el` is _del_.
 * - Punctuation is spaced as usual.
 */
export function parse(language: Language, notation: string): ParsedText {
  const blocks = notation.split(/\s\|\|\s/).map(
    (paragraph) =>
      `# newpar\n${paragraph
        .split(/\s\|\s/)
        .map(toConllu)
        .join("\n\n")}`,
  );
  const [document] = readConllu(blocks.join("\n\n"), { file: "parse", language });
  return { language, text: document?.text ?? "", sentences: document?.sentences ?? [] };
}

function toConllu(sentence: string): string {
  const words = sentence.trim().split(/\s+/).map(readWord);
  const hasTree = words.some((word) => word.head !== undefined);
  const lines: string[] = [];
  let quoted = false;
  for (let first = 0, next = 1; first < words.length; first = next++) {
    while (words[next]?.attached) next++;
    const members = words.slice(first, next);
    const written = members.map(({ form, attached }) => (attached && form === "el" ? "l" : form)).join("");
    if (written === '"') quoted = !quoted;
    const following = words[next]?.form ?? "";
    const opens = /^[¿¡(«“]$/.test(written) || (written === '"' && quoted);
    const closes = /^[.,;:?!)»”…]+$/.test(following) || (following === '"' && quoted);
    const misc = opens || closes ? "SpaceAfter=No" : "_";
    if (members.length > 1) lines.push([`${first + 1}-${next}`, written, ...Array(7).fill("_"), misc].join("\t"));
    for (const [index, { form, lemma, upos, feats, head = "0", deprel = "root" }] of members.entries()) {
      const governor = /^\d+$/.test(head) ? head : words.findIndex((word) => word.form === head) + 1;
      if (governor === 0) throw new Error(`No word "${head}" to govern "${form}"`);
      const arc = hasTree ? [governor, deprel] : ["_", "_"];
      const ownMisc = members.length > 1 ? "_" : misc;
      lines.push([first + index + 1, form, lemma, upos, "_", feats, ...arc, "_", ownMisc].join("\t"));
    }
  }
  return lines.join("\n");
}

function readWord(notation: string) {
  const [spelling = "", upos, ...rest] = notation.split("/");
  const [, plus, form = "", lemma] = /^(\+)?(.+?)(?:=(.+))?$/.exec(spelling) ?? [];
  const [, head, deprel] = /^(.+?):(.+)$/.exec(rest.find((field) => field.includes(":")) ?? "") ?? [];
  const feats = rest.find((field) => field !== "" && !field.includes(":"))?.split(/[,|]/);
  return {
    attached: plus !== undefined,
    form,
    lemma: lemma ?? (upos === "PROPN" ? form : form.replace("İ", "i").toLowerCase()),
    upos: upos || (/^\p{P}+$/u.test(form) ? "PUNCT" : "_"),
    feats: feats?.map(expandFeature).join("|") ?? "_",
    head,
    deprel,
  };
}

function expandFeature(feature: string): string {
  if (feature.includes("=")) return feature;
  if (feature === "Poss" || feature === "Reflex") return `${feature}=Yes`;
  if (feature.startsWith("psor")) return expandFeature(feature.slice(4)).replace("=", "[psor]=");
  const name = Object.entries(FEATURE_VALUES).find(([, values]) => values.split(" ").includes(feature))?.[0];
  if (!name) throw new Error(`Unknown feature "${feature}": write it as Name=Value`);
  return `${name}=${feature}`;
}
