import type { Restriction } from "../../core/explanation/candidates.js";
import type { Gender } from "../../core/mention.js";
import type { Language } from "../../core/syntax.js";
import { requiredNumber } from "../../languages/agreement.js";
import { lowerCase } from "../../languages/letters.js";
import { cCommand } from "./c-command.js";
import type { Site } from "./discourse.js";
import type { Candidate, Memory } from "./memory.js";
import type { EngineSettings, SemanticTable } from "./settings.js";

/** Returns, for one pronoun, the test that names the first restriction that a candidate fails. */
export type Restrictions = (pronoun: Site, memory: Memory) => (candidate: Candidate) => Restriction | undefined;

export function restrictionsFor(language: Language, settings: EngineSettings): Restrictions {
  const misfits = settings.semantics && semanticTest(settings.semantics, language);
  return (pronoun, memory) => {
    const { kind, role } = pronoun.mention;
    const gender = requiredGender(pronoun, settings);
    const number = requiredNumber(pronoun.mention, language);
    // _Su_, _le_ and a bare verb may stand for _usted_; _él_ may not.
    const takesFormal = kind === "zero" || kind === "possessive" || kind === "reflexive" || pronoun.clitic;
    const verb = role === "subject" ? pronoun.clause.verb : undefined;
    const forbidden = cCommand(pronoun, memory);
    return (candidate) => {
      const { person, formal } = candidate.referent.mention;
      if (person !== 3 || (formal && !takesFormal)) return "person";
      if (number && candidate.number && candidate.number !== number) return "number";
      if (gender && candidate.gender && candidate.gender !== gender) return "gender";
      if (pronoun.doubles) return candidate.site === pronoun.doubles ? undefined : "doubling";
      if (forbidden(candidate)) return "c-command";
      return verb !== undefined && misfits?.(verb, candidate.referent) ? "semantics" : undefined;
    };
  };
}

/** The paper's tagger could not tell _guapa_ from _un genio_, so there a zero's gender restricts nothing. */
export function requiredGender({ mention }: Site, { asPublished }: EngineSettings): Gender | null {
  return asPublished && mention.kind === "zero" ? null : mention.gender;
}

function semanticTest(table: SemanticTable, language: Language): (verb: string, subject: Site) => boolean {
  const fold = (word: string) => lowerCase(word.normalize("NFKC").trim(), language);
  const read = (rows: SemanticTable["verbs"]) =>
    new Map(Object.entries(rows).map(([lemma, list]) => [fold(lemma), list.map(fold)]));
  const [verbs, nouns] = [read(table.verbs), read(table.nouns)];
  return (verb, { lemma, mention }) => {
    const allowed = verbs.get(fold(verb));
    if (!allowed) return false;
    const classes = nouns.get(fold(lemma)) ?? nouns.get(fold(mention.head.lemma));
    return classes !== undefined && !classes.some((name) => allowed.includes(name));
  };
}
