import { insertAfter, replaceWords, type Splice } from "../../../core/edits.js";
import type { Sentence, Word } from "../../../core/syntax.js";
import { child, children, parent, relation } from "../../../core/tree.js";
import type { Site } from "../../wording.js";
import { DATIVE_VERBS } from "../dative-verbs.js";
import { isNeuterLo } from "../neuter.js";
import { CLITICS } from "../words.js";
import { isPersonName } from "./names.js";
import { join, lower, putBefore, replaceWith } from "./seams.js";
import { groupEnd, groupStart, phraseEnd } from "./verb-group.js";
import { EXPERIENCER_VERBS, NAMING_VERBS, PRONOMINAL_DATIVE_VERBS } from "./words.js";

/** A clitic with the verbs that it goes with. */
interface Cluster {
  /** The verb that it leans on. */
  readonly host: Word;
  /** The last verb of the group, which governs it. */
  readonly verb: Word;
  readonly dependents: readonly Word[];
}

/** Doubles a dative (_le dijo a Ana_) and replaces an accusative (_la vio_ → _vio a Ana_). */
export function clitic(site: Site): Splice[] | undefined {
  const { sentence, head } = site.pronoun;
  const cluster = clusterOf(sentence, head);
  if (!cluster) return undefined;
  const isSpelledOut = (word: Word) =>
    lower(child(sentence, word, "case")) === "a" &&
    word.upos !== "VERB" &&
    ["obj", "iobj", "obl"].includes(relation(word));
  if (cluster.dependents.some(isSpelledOut)) return undefined;
  return /^les?$/.test(lower(head)) ? dative(site, cluster) : accusative(site, cluster);
}

function clusterOf(sentence: Sentence, pronoun: Word): Cluster | undefined {
  const { words } = sentence;
  const isAttached = pronoun.start > pronoun.token.start;
  const host = isAttached ? words.find(({ token }) => token === pronoun.token) : words[pronoun.id];
  if (!host || !["VERB", "AUX"].includes(host.upos)) return undefined;
  const verb = groupEnd(sentence, host);
  const governors = new Set([host, verb, parent(sentence, pronoun) ?? verb]);
  const dependents = [...governors].flatMap((governor) => children(sentence, governor));
  return verb.upos === "VERB" ? { host, verb, dependents } : undefined;
}

/** In _le dijo a Ana Juan_ the names would run together. */
const hasLateSubject = ({ verb, dependents }: Cluster) =>
  dependents.some((word) => relation(word) === "nsubj" && word.id > verb.id);

function dative({ pronoun: { sentence, head }, label }: Site, cluster: Cluster): Splice[] | undefined {
  const { verb, dependents } = cluster;
  const phrase = join("a", label.text);
  const first = groupStart(sentence, head.start > head.token.start ? cluster.host : head);
  const before = sentence.words[first.id - 2];
  const opensClause =
    !before || ["CCONJ", "SCONJ"].includes(before.upos) || (first.id === 2 && before.upos === "PUNCT");
  if (EXPERIENCER_VERBS.has(verb.lemma) && opensClause && head.id < cluster.host.id) {
    return dependents.some((word) => relation(word) === "nsubj" && word.id < verb.id)
      ? undefined
      : [putBefore(sentence, first, phrase)];
  }
  if (!isTrueDative(sentence, head, cluster) || hasLateSubject(cluster) || isInRelative(cluster)) return undefined;
  const last = phraseEnd(sentence, verb);
  const next = sentence.words.find(({ start }) => last && start >= last.token.end);
  if (next?.upos === "PROPN" || /^(yo|tú|él|ella|usted)$/.test(lower(next))) return undefined;
  return last && [insertAfter(last, phrase)];
}

/** In _le vio_ it is a direct object, which is not doubled. Beside another object it cannot be: _le puso una vacuna_. */
function isTrueDative({ words }: Sentence, le: Word, { verb, dependents }: Cluster): boolean {
  const hasObject = dependents.some((word) => relation(word) === "obj" && word.upos === "NOUN");
  const isPronominal = lower(words[le.id - 2]) === "se" && PRONOMINAL_DATIVE_VERBS.has(verb.lemma);
  // _Le nombraron alcalde_.
  return DATIVE_VERBS.has(verb.lemma) || isPronominal || (hasObject && !NAMING_VERBS.has(verb.lemma));
}

/** _El hombre que la vio_ is fine, but _el hombre al que le dio_ has its object already. */
function isInRelative({ dependents }: Cluster): boolean {
  return dependents.some(
    (word) => word.feats.PronType?.includes("Rel") && word.deprel !== "nsubj" && word.deprel !== "obj",
  );
}

function accusative({ pronoun, label, referent }: Site, cluster: Cluster): Splice[] | undefined {
  const { sentence, head } = pronoun;
  const { host, verb, dependents } = cluster;
  // Without _lo_, the _se_ of _se lo dio_ would have to become _le_.
  const neighbour = sentence.words[head.id - 2];
  const isPaired = neighbour?.upos === "PRON" && CLITICS.has(lower(neighbour));
  // _Te la dejo_ → _te dejo la llave_.
  const mayPart = lower(neighbour) !== "se" && head.id < host.id && referent.isPerson === false;
  const hasObject = dependents.some(
    (word) =>
      word !== head && word !== neighbour && ["obj", "ccomp", "xcomp"].includes(relation(word)) && word !== verb,
  );
  if ((isPaired && !mayPart) || hasObject || isNeuterLo(pronoun) || hasLateSubject(cluster) || verb.lemma === "haber")
    return undefined;
  // A person takes _a_ and a thing does not; firms and towns go either way.
  const members = label.members?.map(({ source }) => source) ?? label.source.conjuncts;
  const isPerson = members?.every(isPersonName) || referent.isPerson;
  if (isPerson === null || (!isPerson && (label.kind === "name" || members))) return undefined;
  const phrase = isPerson ? join("a", label.text) : label.text;
  const last = phraseEnd(sentence, verb);
  if (last !== verb || /^tod[oa]s?$/.test(lower(sentence.words[Math.max(verb.id, head.id)]))) return undefined;
  const isAttached = head.id > host.id;
  const bare = lower(host) + (host === verb ? ` ${phrase}` : "");
  const removal = isAttached ? replaceWords(host, head, bare) : replaceWith(sentence, head, host, bare);
  // A clitic on the verb itself would be lost with its written word.
  if (!isAttached && sentence.words[host.id]?.token === host.token) return undefined;
  return host === verb ? [removal] : [removal, insertAfter(verb, phrase)];
}
