import { sentenceMentions } from "../../src/analyse/find-mentions.js";
import { DROPPED_POSSESSOR, DROPPED_SUBJECT } from "../../src/analyse/model/labels.js";
import { isPronoun, type Mention, type Person, type Zero } from "../../src/core/mention.js";
import type { Span, Word } from "../../src/core/syntax.js";
import { children, relation } from "../../src/core/tree.js";
import { packFor } from "../../src/languages/registry.js";
import { type ConlluDocument, isEmptyNode } from "../../src/read/conllu/read.js";
import type { LabelledDocument } from "../../src/read/labelled.js";
import type { Annotated } from "./annotated.js";
import { overlaps } from "./labelled-sets.js";
import { agreeingWord } from "./treebanks.js";

/** Finds mentions as the product does, but from the gold zeros, and looks up their entities. */
function withEntities(
  document: Annotated,
  complete: boolean,
  entityOf: (mention: Mention) => string | null | undefined,
): Annotated {
  const mentions = document.sentences.flatMap((sentence) => {
    const zeros = sentence.words.flatMap((word) => {
      const persons = { subject: word.labels[DROPPED_SUBJECT], possessor: word.labels[DROPPED_POSSESSOR] };
      return (["subject", "possessor"] as const).flatMap((role): Zero[] =>
        persons[role] === "_" ? [] : [{ word, role, person: Number(persons[role]) as Person }],
      );
    });
    return sentenceMentions(sentence, zeros, packFor(document.language).grammar);
  });
  const entities = new Map<Mention, string>();
  for (const mention of mentions) {
    const entity = entityOf(mention);
    if (entity) entities.set(mention, entity);
  }
  return { ...document, coreference: { mentions, entities, complete } };
}

function conjuncts({ sentence, head }: Pick<Mention, "sentence" | "head">): Word[] {
  return children(sentence, head).filter((word) => relation(word) === "conj");
}

export function withCorpusEntities(document: Annotated, gold: ConlluDocument): Annotated {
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
  return withEntities(document, true, (mention) => {
    const { kind, head } = mention;
    if (kind === "zero") return entities.get(`zero ${head.start}`);
    if (mention.conjuncts) return entities.get(`group ${head.start}`);
    const hasGroup = conjuncts(mention).some(({ upos }) => ["NOUN", "PROPN", "PRON"].includes(upos));
    return entities.get(`word ${head.start}`) ?? (hasGroup ? undefined : entities.get(`group ${head.start}`));
  });
}

export function withLabelledEntities(document: Annotated, { mentions, zeros }: LabelledDocument): Annotated {
  const labelAt = (span: Span, pronoun: boolean) =>
    mentions.find((label) => label.pronoun === pronoun && label.entity && overlaps(label, span))?.entity;
  return withEntities(document, false, (mention) => {
    if (mention.kind === "zero")
      return zeros.find((zero) => zero.role === mention.role && overlaps(zero, mention))?.entity;
    const last = mention.conjuncts?.at(-1);
    if (!last) return labelAt(mention.headSpan, isPronoun(mention)) ?? labelAt(mention.head, !isPronoun(mention));
    const conjunction = children(mention.sentence, last.head).find((word) => relation(word) === "cc");
    return conjunction && labelAt(conjunction, false);
  });
}
