import { AFTER_IMPERSONAL_HACER, AUXILIARIES, FILLERS, RELATIVE_ADVERBS, TIME_NOUNS } from "../word-lists.js";
import { type Chunk, isFiniteGroup, isRelative, type VerbGroup } from "./chunk.js";
import { PhraseParser } from "./phrases.js";
import { pronounAt, relativeAfterArticle } from "./simple-phrases.js";
import type { Tags } from "./tags.js";

/** Cuts a sentence into the few constituents that anaphora needs, from its tags alone. They cover every word. */
export function partialParse(tags: Tags): Chunk[] {
  const phrases = new PhraseParser(tags);
  const chunks: Chunk[] = [];
  let afterVerb = false;
  for (let at = 0; at < tags.words.length; ) {
    const chunk: Chunk =
      verbGroup(tags, at) ??
      articleAndRelative(tags, at) ??
      (tags.isClitic(at) ? pronounAt(tags, at) : undefined) ??
      phrases.prepositional(at, { afterVerb }) ??
      phrases.nominal(at, { afterVerb }) ??
      single(tags, at);
    if (isFiniteGroup(chunk)) afterVerb = true;
    else if (chunk.type === "conjunction" || isRelative(chunk)) afterVerb = false;
    chunks.push(chunk);
    at = chunk.to;
  }
  return chunks;
}

/** _El cual_ is one pronoun; in _los que vinieron_ and _lo que dijo_ the article stands for the noun. */
function articleAndRelative(tags: Tags, at: number): Chunk | undefined {
  const relative = relativeAfterArticle(tags, at);
  if (!relative || tags.form(at + 1) !== "que") return relative;
  return tags.form(at) === "lo" ? { ...relative, kind: "other", head: tags.word(at), to: at + 1 } : undefined;
}

function verbGroup(tags: Tags, from: number): VerbGroup | undefined {
  if (!tags.isVerb(from)) return undefined;
  let main = from;
  while (AUXILIARIES.has(tags.word(main).lemma)) {
    let next = main + 1;
    while (tags.upos(next) === "ADV" || tags.isQuote(next)) next++;
    if (!tags.isVerb(next) || tags.isFinite(next)) break;
    // _Su plan es huir_ has two verbs.
    if (tags.word(main).lemma === "ser" && tags.word(next).feats.VerbForm === "Inf") break;
    main = next;
  }
  const makesClause = tags.isFinite(from) && !isFiller(tags, from) && !isImpersonalHacer(tags, from);
  const finite = makesClause ? tags.word(from) : undefined;
  return { type: "verb", from, to: main + 1, finite, main: tags.word(main) };
}

function isFiller(tags: Tags, at: number): boolean {
  const pair = (first: number) =>
    FILLERS.has(`${tags.form(first)}+${tags.form(first + 1)}`) && /^(,|:|que)$/.test(tags.form(first + 2));
  return pair(at) || pair(at - 1);
}

/** _Hace más de dos años_, _hacía frío_. */
function isImpersonalHacer(tags: Tags, verb: number): boolean {
  const { lemma, feats } = tags.word(verb);
  if (lemma !== "hacer" || feats.Number !== "Sing" || feats.Person !== "3") return false;
  for (const word of tags.words.slice(verb + 1, verb + 6)) {
    if (word.upos === "NOUN") return TIME_NOUNS.has(word.lemma) || AFTER_IMPERSONAL_HACER.has(word.lemma);
    if (word.upos !== "DET" && AFTER_IMPERSONAL_HACER.has(word.lemma)) return true;
    if (!/^(DET|NUM|ADJ|ADV)$/.test(word.upos) && word.form !== "de") return false;
  }
  return false;
}

function single(tags: Tags, at: number): Chunk {
  const word = tags.word(at);
  const form = tags.form(at);
  const joins = word.upos === "CCONJ" || word.upos === "SCONJ" || form === ";" || form === ":";
  return { type: joins || RELATIVE_ADVERBS.has(form) ? "conjunction" : "free", from: at, to: at + 1, word };
}
