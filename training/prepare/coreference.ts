import { sentenceMentions } from "../../src/analyse/find-mentions.js";
import { anchorOf } from "../../src/analyse/model/anchors.js";
import { DROPPED_SUBJECT, FORMAL } from "../../src/analyse/model/labels.js";
import { isPronoun, type Mention, type Person, type Zero } from "../../src/core/mention.js";
import type { Word } from "../../src/core/syntax.js";
import { children, relation } from "../../src/core/tree.js";
import { goldFromLabelled } from "../../src/evaluate/gold.js";
import { isSameForSpeaker } from "../../src/evaluate/pronoun-forms.js";
import { overlaps } from "../../src/evaluate/span-index.js";
import { isCapitalized } from "../../src/languages/letters.js";
import { packFor } from "../../src/languages/registry.js";
import { type ConlluDocument, isEmptyNode } from "../../src/read/conllu/read.js";
import type { LabelledDocument } from "../../src/read/labelled.js";
import type { Annotated, AnnotatedMention, AnnotatedWord } from "./annotated.js";
import { carries } from "./labelled-sets.js";
import { agreeingWord } from "./treebanks.js";

function conjuncts({ sentence, head }: Pick<Mention, "sentence" | "head">): Word[] {
  return children(sentence, head).filter((word) => relation(word) === "conj");
}

function corpusEntities(gold: ConlluDocument): (mention: Mention) => string | undefined {
  const entities = new Map<string, string>();
  for (const { head, sentence, entity, end, other } of gold.mentions) {
    if (other.Ref === "lex") continue;
    if (isEmptyNode(head)) {
      if (head.parent) entities.set(`zero ${agreeingWord(sentence, head.parent).start}`, entity);
    } else {
      const isGroup = conjuncts({ sentence, head }).some((word) => word.end <= end);
      entities.set(`${isGroup ? "group" : "word"} ${head.start}`, entity);
    }
  }
  return (mention) => {
    const { kind, head } = mention;
    if (kind === "zero") return entities.get(`zero ${head.start}`);
    if (mention.conjuncts) return entities.get(`group ${head.start}`);
    const hasGroup = conjuncts(mention).some(({ upos }) => ["NOUN", "PROPN", "PRON"].includes(upos));
    return entities.get(`word ${head.start}`) ?? (hasGroup ? undefined : entities.get(`group ${head.start}`));
  };
}

/** The corpus often has a third person for the _yo_ of _"Pensaba que era romana, pero he sabido…"_. */
function withoutDoubtfulPersons(words: readonly AnnotatedWord[]): readonly AnnotatedWord[] {
  if (!words.some(({ feats }) => feats.Person === "1" && feats.Number !== "Plur")) return words;
  return words.map((word) => {
    const { [DROPPED_SUBJECT]: person, Person: _, ...labels } = word.labels;
    return person === "3" && isSameForSpeaker(word.form) ? { ...word, labels } : word;
  });
}

/** Finds mentions as the product does, but from the gold trees and zeros, and looks up their entities. */
export function withCorpusEntities(document: Annotated, gold: ConlluDocument): Annotated {
  const found = document.sentences.flatMap((sentence) => {
    const zeros = sentence.words.flatMap((word): Zero[] => {
      const person = word.labels[DROPPED_SUBJECT];
      return person === "_" ? [] : [{ word, role: "subject", person: Number(person) as Person }];
    });
    return sentenceMentions(sentence, zeros, packFor(document.language).grammar);
  });
  const entityOf = corpusEntities(gold);
  const mentions = found.flatMap((mention): AnnotatedMention[] => {
    const anchor = anchorOf(mention);
    const entity = entityOf(mention) ?? null;
    return anchor ? [{ words: [anchor.word], role: anchor.role, person: mention.person, entity }] : [];
  });
  // The corpus marks _usted_ unevenly, so only what is plainly not addressed to anyone is labelled.
  const addressed = new Set(found.filter(({ formal }) => formal).map(entityOf));
  const isPlain = (mention: Mention) => entityOf(mention) && !addressed.has(entityOf(mention));
  const doubtful = new Set(found.filter((mention) => isPronoun(mention) && !isPlain(mention)).map(({ head }) => head));
  const sentences = document.sentences.map((sentence) => ({
    ...sentence,
    words: withoutDoubtfulPersons(sentence.words).map((word, index) =>
      doubtful.has(sentence.words[index] as Word) ? word : { ...word, labels: { ...word.labels, [FORMAL]: "_" } },
    ),
  }));
  return { ...document, sentences, coreference: { mentions, complete: true, marksGroups: false } };
}

export function withLabelledEntities(document: Annotated, labels: LabelledDocument, marksGroups: boolean): Annotated {
  const { pronouns, phrases } = goldFromLabelled(labels);
  const words: Word[] = document.sentences.flatMap((sentence) => sentence.words);
  const isFree = (word: Word) => !labels.mentions.some((label) => overlaps(label, word));
  const withTitle = (name: readonly Word[]) => {
    const [first] = name;
    const before = first && first.id > 1 ? words[words.indexOf(first) - 1] : undefined;
    // The tagger may take _Don_ for the head of _Don Juan_, whose label is on _Juan_.
    const isTitle =
      before && first && /^\p{Lu}\p{L}+$/u.test(before.form) && isCapitalized(first.form) && isFree(before);
    return isTitle && (before.id > 1 || !/['’]/.test(first.form)) ? [...name, before] : name;
  };
  const all = [
    ...phrases.map(({ shape, entity, ...span }): AnnotatedMention => {
      const own = withTitle(words.filter((word) => overlaps(word, span)));
      return { words: own, role: shape === "conjunction" ? "group" : "phrase", person: 3, entity };
    }),
    ...pronouns.map(({ role, person, entity, ...span }): AnnotatedMention => {
      const own = words.filter((word) => (role ? carries(word, span) : overlaps(word, span)));
      return { words: own.slice(0, 1), role: role ?? "overt", person, entity };
    }),
  ];
  const mentions = all
    .filter(({ words }) => words.length > 0)
    .map((mention) => ({ ...mention, kind: labels.kinds?.[mention.entity ?? ""] }));
  return { ...document, coreference: { mentions, complete: false, marksGroups } };
}
