import type { Gender, GrammaticalNumber } from "../../core/mention.js";
import type { Site } from "./discourse.js";

/** The paper looks this many sentences back. */
const SENTENCES_BACK = 4;

/** A site that has been read, and what it was found to refer to. */
export interface Candidate {
  readonly site: Site;
  /** The end of its chain of pronouns: itself, for a noun phrase or an unresolved pronoun. */
  readonly referent: Site;
  /** Equal for candidates known to corefer. */
  readonly entity: Entity;
  readonly number: GrammaticalNumber | null;
  readonly gender: Gender | null;
  /** Whether its lemma had been seen before it. */
  readonly repeats: boolean;
  /** How many sites were read before it. */
  readonly position: number;
}

export type Entity = Site | string;

/** Equal names are one entity; other phrases are each their own. */
export function entityOf(referent: Site): Entity {
  return referent.proper ? referent.lemma : referent;
}

/** What has been read, from the start of the text to the pronoun at hand. */
export class Memory {
  /** This sentence and the four before it, in text order. */
  window: Candidate[] = [];
  private readonly bySite = new Map<Site, Candidate>();
  private readonly counts = new Map<string, number>();
  private readonly countsByVerb = new Map<string | undefined, Map<string, number>>();
  private zeroAntecedents = new Set<Entity>();
  private sitesRead = 0;

  startSentence(index: number): void {
    this.window = this.window.filter(({ site }) => site.mention.sentence.index >= index - SENTENCES_BACK);
    this.zeroAntecedents = new Set();
    this.bySite.clear();
  }

  /** What a site of this sentence refers to, as far as is known yet. */
  recall(site: Site): Candidate {
    return this.bySite.get(site) ?? this.candidate(site, site.describes && this.bySite.get(site.describes));
  }

  add(site: Site, antecedent: Candidate | undefined): void {
    const candidate = antecedent ? this.candidate(site, antecedent) : this.recall(site);
    this.bySite.set(site, candidate);
    this.sitesRead++;
    if (site.neuter) return;
    this.window.push(candidate);
    if (antecedent && site.mention.kind === "zero") this.zeroAntecedents.add(candidate.entity);
    const { lemma } = candidate.referent;
    // _El hombre que vino_ mentions him once.
    if (!site.describes) this.counts.set(lemma, this.repetitions(candidate) + 1);
    const { verb } = site.clause;
    if (verb === undefined || site.within) return;
    const withVerb = this.countsByVerb.get(verb) ?? new Map<string, number>();
    this.countsByVerb.set(verb, withVerb.set(lemma, (withVerb.get(lemma) ?? 0) + 1));
  }

  private candidate(site: Site, antecedent: Candidate | undefined): Candidate {
    const referent = antecedent?.referent ?? site;
    return {
      site,
      referent,
      entity: entityOf(referent),
      number: antecedent?.number ?? site.mention.number,
      gender: antecedent?.gender ?? site.mention.gender,
      repeats: this.counts.has(referent.lemma),
      position: this.sitesRead,
    };
  }

  hasRead({ position }: Candidate): boolean {
    return position < this.sitesRead;
  }

  repetitions({ referent }: Candidate): number {
    return this.counts.get(referent.lemma) ?? 0;
  }

  timesWith(verb: string | undefined, { referent }: Candidate): number {
    return this.countsByVerb.get(verb)?.get(referent.lemma) ?? 0;
  }

  /** Whether a zero of this sentence was resolved to it. */
  solvedZero({ entity }: Candidate): boolean {
    return this.zeroAntecedents.has(entity);
  }
}

export const sentenceDistance = (pronoun: Site, { site }: Candidate): number =>
  pronoun.mention.sentence.index - site.mention.sentence.index;
