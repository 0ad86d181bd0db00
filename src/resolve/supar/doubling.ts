import { isNounPhrase, nameTypeOf } from "../../core/mention.js";
import { ANIMACY } from "../../languages/es/animacy.js";
import { DATIVE_VERBS } from "../../languages/es/dative-verbs.js";
import { EXPERIENCER_VERBS } from "../../languages/es/wording/words.js";
import { firstNameGender } from "../../languages/features.js";
import type { Site } from "../engine/discourse.js";
import { TIME_NOUNS } from "./word-lists.js";

const DATIVE = /^(les?|se)$/i;

/** The phrase after _a_ that a dative clitic repeats: _Laura le regaló un libro a Pablo_, _a Ana le gusta_. */
export function doubledPhrase({ clitic, mention, clause }: Site): Site | undefined {
  if (!clitic || !DATIVE.test(mention.head.form)) return undefined;
  const takesDative = [DATIVE_VERBS, EXPERIENCER_VERBS].some((verbs) => verbs.has(clause.verb ?? ""));
  return clause.sites.find(
    (site) =>
      site.preposition === "a" &&
      !site.within &&
      !site.group &&
      !site.neuter &&
      isNounPhrase(site.mention) &&
      (site.mention.number ?? mention.number) === (mention.number ?? site.mention.number) &&
      // Not in _le llevó a Madrid_, _le llamó a las cinco_ or _le esperó a la salida_.
      (isPerson(site) || (takesDative && mayReceive(site))),
  );
}

function isPerson({ mention }: Site): boolean {
  const { lemma, form } = mention.head;
  const isListed = [ANIMACY.people, ANIMACY.women, ANIMACY.men].some((nouns) => nouns.has(lemma));
  return isListed || (nameTypeOf(mention) ?? (firstNameGender(form) && "person")) === "person";
}

/** A bare noun after _a_ makes an adverbial: _a gritos_, _a cambio_. */
function mayReceive({ mention, proper }: Site): boolean {
  const { head, start } = mention;
  return proper
    ? nameTypeOf(mention) !== "place"
    : head.upos === "NOUN" && start < head.start && !TIME_NOUNS.has(head.lemma);
}
