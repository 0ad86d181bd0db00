// Which phrases a pronoun cannot refer to, as far as a partial parse can tell (Palomar and others, 2001).
import { type Site, topOf } from "./discourse.js";
import type { Candidate, Entity, Memory } from "./memory.js";

/** Returns the test of whether syntax forbids a candidate. */
export function cCommand(pronoun: Site, memory: Memory): (candidate: Candidate) => boolean {
  const { clause, mention } = pronoun;
  if (mention.kind === "reflexive" && mention.role !== "subject") return unboundFor(pronoun);
  const containers = new Set<Site>();
  for (let site = pronoun.group ?? pronoun.within; site; site = site.group ?? site.within) containers.add(site);
  // The entity is ruled out wherever else it is mentioned: _Ana llegó. Ana la vio._
  const entities = new Set<Entity>();
  for (const site of clause.sites) {
    const isOther = site !== pronoun && site.function !== "predicate";
    const isArgument = (!site.within && !isOblique(site)) || site.mention.kind === "relative";
    if (isOther && isArgument && isDisjoint(pronoun, site)) entities.add(memory.recall(site).entity);
  }
  return ({ site, referent, entity }) =>
    containers.has(referent) ||
    (site.group !== undefined && site.group === pronoun.group) ||
    entities.has(entity) ||
    (site.clause === clause && isDisjoint(pronoun, site));
}

function isOblique({ function: role }: Site): boolean {
  return role === "oblique" || role === "adverbial";
}

/** Whether a pronoun must differ from another site of its own clause. */
function isDisjoint(pronoun: Site, other: Site): boolean {
  if (pronoun.mention.role === "possessor" || pronoun.within) return false;
  // _En su casa duerme bien_.
  if (pronoun.function === "subject") return other.mention.role !== "possessor";
  // _A Ana la vi_ doubles its object; _con Ana la vi_ is about someone else.
  if (pronoun.clitic) return other.function === "subject" || other.clitic === true || isOblique(topOf(other));
  // _La madre de Ana habla de ella_ may be about Ana.
  return !other.within && !other.clitic;
}

/** A reflexive is a top-level phrase of its own clause, one before the verb if there is any. */
function unboundFor(pronoun: Site): (candidate: Candidate) => boolean {
  const containers = new Set([pronoun.within, pronoun.group]);
  const binders = pronoun.clause.sites.filter(
    (site) =>
      site !== pronoun && !containers.has(site) && !site.within && !site.group && !site.preposition && !site.clitic,
  );
  const early = binders.filter(({ beforeVerb }) => beforeVerb);
  const allowed = new Set(early.length > 0 ? early : binders);
  return ({ site }) => !allowed.has(site);
}
