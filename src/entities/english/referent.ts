import { isNounPhrase, type Mention } from "../../core/mention.js";
import type { Chain, FollowedLink, Referent } from "../../core/resolved.js";
import type { Language } from "../../core/syntax.js";
import { type Clue, isEpicene, phraseClue, predicateClue, pronounClue } from "./clues.js";

const referents = new WeakMap<Chain, Referent>();

/** Below this a link is likelier wrong than right, and only the pronoun's own clause is believed. */
const LEAST_CONFIDENCE = 0.5;

/**
 * What a pronoun stands for. The learned resolver says so itself. After the others, word lists tell, and the
 * antecedent is asked first, since one wrong link can mix two entities in a chain.
 */
export function referentOf(
  { pronoun, antecedent, chain, confidence, referent, parts }: FollowedLink,
  language: Language,
): Referent {
  if (referent) return { ...referent, number: parts ? "plural" : (antecedent?.number ?? pronoun.number) };
  if (confidence !== null && confidence < LEAST_CONFIDENCE) return weigh([pronoun], language);
  const whole = referents.get(chain) ?? weigh(chain.mentions, language);
  referents.set(chain, whole);
  if (!antecedent) return whole;
  const near = weigh([antecedent, pronoun], language);
  const isSure = /^(person|thing)$/.test(phraseClue(antecedent, language).kind ?? "");
  const isDisputed = near.isPerson !== null && whole.isPerson !== near.isPerson;
  const isPerson = isSure ? near.isPerson : isDisputed ? null : whole.isPerson;
  const sex = isPerson ? (near.sex ?? whole.sex) : null;
  return { isPerson, sex, number: antecedent.number ?? whole.number };
}

function weigh(mentions: readonly Mention[], language: Language): Referent {
  const phrases = mentions.filter(isNounPhrase);
  const nouns = phrases.map((phrase) => phraseClue(phrase, language));
  const others = mentions.flatMap((mention) => [pronounClue(mention), predicateClue(mention, language)]);
  const clues = [...nouns, ...others];
  const has = (kind: Clue["kind"]) => clues.some((clue) => clue.kind === kind);
  const byNouns = prevailing(nouns.map(({ kind }) => (kind === "person" || kind === "thing" ? kind : null)));
  const isNamed = phrases.some(({ kind }) => kind === "name");
  const [forPerson, forThing] = [has("likely person"), has("likely thing") || has("thing")];
  const seemsPerson = has("animal") ? isNamed : forPerson === forThing ? null : forPerson;
  const isPerson = byNouns ? byNouns === "person" : seemsPerson;
  const agreesWithNoun = phrases.some((phrase) => isEpicene(phrase, language));
  const sexes = (from: readonly Clue[]) => prevailing(from.map(({ sex }) => sex));
  return {
    isPerson,
    sex: isPerson ? (sexes(nouns) ?? (agreesWithNoun ? null : sexes(clues))) : null,
    number: prevailing(phrases.map(({ number }) => number)) ?? prevailing(mentions.map(({ number }) => number)),
  };
}

/** The value that has two thirds of the votes. */
function prevailing<T>(votes: readonly (T | null | undefined)[]): T | null {
  const cast = votes.filter((vote) => vote !== null && vote !== undefined);
  return (
    [...new Set(cast)].find((value) => 3 * cast.filter((vote) => vote === value).length >= 2 * cast.length) ?? null
  );
}
