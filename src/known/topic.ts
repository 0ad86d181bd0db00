import { isPronoun, REFERENT_KINDS } from "../core/mention.js";
import type { Language } from "../core/syntax.js";
import { packFor } from "../languages/registry.js";
import { disagrees } from "./agreement.js";
import { type Draft, offer } from "./board.js";
import { type Character, SEXES } from "./cast.js";
import { isYou } from "./voices.js";

const SURELY = 0.7;

const asThing = ({ kinds }: Draft) => kinds[REFERENT_KINDS.indexOf("it")] ?? 0.5;

/** Gives the topic what a pronoun had for nobody, if it could be meant. `lead` is the topic as the model read it. */
export function offerTopic(draft: Draft, topic: Character, lead: Draft | undefined, language: Language): void {
  const { mention } = draft;
  if (!isPronoun(mention) || mention.person !== 3 || isYou(mention) || draft.parts) return;
  const { agreement, glossing } = packFor(language);
  const { english } = topic;
  const isPlural = english ? english === "they" : lead?.mention.number === "plural";
  const mayBeEither = !mention.number || (isPlural && agreement.mayHidePlural(mention));
  if (!mayBeEither && (mention.number === "plural") !== isPlural) return;
  const isPerson = english ? english in SEXES : lead !== undefined && asThing(lead) < 1 - SURELY;
  if (glossing.isNeuter(mention, false) || disagrees(mention, topic) || (isPerson && asThing(draft) > SURELY)) return;
  offer(draft, topic.standIn);
}
