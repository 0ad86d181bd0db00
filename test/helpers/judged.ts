import { findMentions } from "../../src/analyse/find-mentions.js";
import { UNCALIBRATED } from "../../src/analyse/model/calibration.js";
import { isNounPhrase, REFERENT_KINDS } from "../../src/core/mention.js";
import type { Language } from "../../src/core/syntax.js";
import type { JudgedAnalysis } from "../../src/pipeline.js";
import { parse } from "./parse.js";

export const SAW = "Luis/PROPN/2:nsubj/Sing vio/VERB/0:root/3,Sing,Fin a/ADP/4:case Eva/PROPN/2:obj/Sing";
export const verb = (form: string, number = "Sing", person = 3) => `${form}/VERB/0:root/${person},${number},Fin`;

/** A parse with what a linker might say of each mention, by its head's form. The rest of a mention's probability is for nobody. */
export function judged(language: Language, notation: string, said = {}): JudgedAnalysis {
  const parsed = parse(language, notation);
  const mentions = findMentions(parsed);
  const options = (byForm = {}) =>
    Object.entries<number>(byForm).map(([form, probability]) => ({
      target: mentions.findIndex(({ head }) => head.form === form),
      probability,
    }));
  const pointers = mentions.map((mention) => {
    const { to, parts, kind = "person", certainty = 1 } = said[mention.head.form] ?? {};
    return {
      mention,
      isPhrase: isNounPhrase(mention),
      certainty,
      options: options(to),
      none: options(to).reduce((left, { probability }) => left - probability, 1),
      ...(parts && { parts: options(parts) }),
      kinds: REFERENT_KINDS.map((each) => Number(each === kind)),
    };
  });
  return { analysis: { ...parsed, mentions }, context: { linked: { pointers, calibration: UNCALIBRATED } } };
}
