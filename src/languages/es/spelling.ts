import type { Features, Sentence, Token, Word } from "../../core/syntax.js";
import { child, predicateOf } from "../../core/tree.js";
import type { SpellingReader } from "../grammar.js";

/** A longer text with no accent at all was typed without them. */
const MOST_TOKENS_WITHOUT_ACCENT = 40;
const PRESENT_BY_ENDING: Readonly<Record<string, Features>> = {
  o: { Mood: "Ind", Person: "1", Tense: "Pres" },
  e: { Mood: "Sub", Person: "3", Tense: "Pres" },
};
const COMMAND: Features = { Mood: "Imp", Number: "Sing", Person: "2", VerbForm: "Fin" };

/**
 * The model is trained on chat too, so it may read _la llamo_ "I call her" as _la llamó_. Where the writer uses
 * accents, a missing one means what it says.
 */
export function spellingReader(text: readonly Token[]): SpellingReader {
  const showsAccents = text.some(({ form }) => /[áéíóú]/i.test(form));
  let isCareless = !showsAccents && text.length > MOST_TOKENS_WITHOUT_ACCENT;
  return (sentence) => {
    const doubtful = sentence.words.filter(differsFromPastByAccent);
    const alone = doubtful.filter((verb) => !hasOtherSubject(sentence, verb));
    // _Juan llego_ gives the writer away, and so does a sentence with no capital.
    isCareless ||= !showsAccents && (alone.length < doubtful.length || /^\p{Ll}/u.test(sentence.words[0]?.form ?? ""));
    const settled = new Map<Word, Partial<Word>>();
    for (const verb of isCareless ? [] : alone) {
      settled.set(verb, { feats: { ...verb.feats, ...PRESENT_BY_ENDING[verb.form.slice(-1).toLowerCase()] } });
    }
    for (const word of sentence.words) {
      const Gender = adjectiveGender(word);
      if (Gender) settled.set(word, { feats: { ...word.feats, Gender } });
      if (isCommandWithTe(sentence, word)) settled.set(word, { feats: COMMAND });
    }
    return settled;
  };
}

/** Only regular verbs in _-ar_, and those whose lemma was not found: _dijo_ and _estuvo_ are past without an accent. */
function differsFromPastByAccent({ form, lemma, feats }: Word): boolean {
  const [whole, stem, ending] = /^(.+?)(o|(?<=g)ue|e)$/.exec(form.toLowerCase()) ?? [];
  const isRegular = lemma === `${stem}ar` || lemma === whole;
  // A form in _-e_ has several right readings, so only the past is corrected.
  return feats.VerbForm === "Fin" && isRegular && (ending === "o" || feats.Tense === "Past");
}

function hasOtherSubject(sentence: Sentence, verb: Word): boolean {
  const subject = child(sentence, predicateOf(sentence, verb), "nsubj");
  return subject !== undefined && subject.feats.Person !== "1";
}

/** _Siéntate_, but not _sentarte_, _sentándote_ or the older _decíate_. */
function isCommandWithTe(sentence: Sentence, verb: Word): boolean {
  const clitic = sentence.words[verb.id];
  const hasTe = clitic?.token === verb.token && clitic.form.toLowerCase() === "te";
  return hasTe && verb.upos === "VERB" && /(?<!í|ab)[ae]$|^(pon|ten|haz|sal)$/i.test(verb.form);
}

/** _Sola_ and _solo_, but not _optimista_, whose lemma has no _-o_. */
function adjectiveGender({ form, lemma, upos }: Word): string | undefined {
  const ending = upos === "ADJ" && lemma.endsWith("o") ? /[oa](?=s?$)/.exec(form.toLowerCase())?.[0] : undefined;
  return ending && (ending === "a" ? "Fem" : "Masc");
}
