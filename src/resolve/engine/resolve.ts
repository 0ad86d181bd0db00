import { isNounPhrase, isPronoun, type Mention } from "../../core/mention.js";
import type { Choice, Link } from "../../core/resolved.js";
import { unlinked } from "../../core/resolved.js";
import type { Resolution } from "../resolver.js";
import type { Discourse, Site } from "./discourse.js";
import { explain } from "./explain.js";
import { type Candidate, type Entity, Memory } from "./memory.js";
import { type Restrictions, restrictionsFor } from "./restrictions.js";
import type { Chooser } from "./scene.js";
import type { EngineSettings } from "./settings.js";

const ALTERNATIVES = 4;
/** Far more than five real sentences hold; it bounds the work on text that has no full stops. */
const MOST_CANDIDATES = 250;

/** All that sets SUPAR and its rivals apart. */
export interface Method {
  readonly choose: Chooser;
  /** Whether the noun phrases after a pronoun in its sentence are candidates too. */
  readonly looksAhead?: boolean;
  /** In place of the usual ones. */
  readonly restrictions?: Restrictions;
}

/** Resolves every pronoun from left to right: first the restrictions, then the method's choice. */
export function resolveDiscourse(
  discourse: Discourse,
  { choose, looksAhead, restrictions }: Method,
  context: { readonly explain: boolean; readonly settings: EngineSettings },
): Resolution {
  const restrict = restrictions ?? restrictionsFor(discourse.language, context.settings);
  const memory = new Memory();
  const links = new Map<Mention, Link>();

  function resolve(pronoun: Site, following: readonly Site[]): Candidate | undefined {
    const ahead = following.filter(({ mention }) => isNounPhrase(mention)).map((site) => memory.recall(site));
    const candidates = memory.window.slice(-MOST_CANDIDATES).reverse().concat(ahead);
    const objection = restrict(pronoun, memory);
    const fitting = candidates.filter((candidate) => !objection(candidate));
    const scene = { pronoun, candidates, fitting, objection, memory };
    const decision = choose(scene);
    const [best, ...alternatives] = choices(decision.ranked);
    links.set(pronoun.mention, {
      ...unlinked(pronoun.mention),
      ...best,
      alternatives,
      ...(context.explain && { explanation: explain(discourse, scene, decision, context.settings) }),
    });
    return decision.ranked[0];
  }

  for (const [index, sites] of discourse.sentences.entries()) {
    memory.startSentence(index);
    for (const [at, site] of sites.entries()) {
      const { mention } = site;
      // The speaker and the addressee are not to be found in the text.
      const isAnaphor = isPronoun(mention) && mention.person === 3 && !mention.formal;
      if (!isAnaphor) memory.add(site, undefined);
      else {
        const following = sites.slice(at + 1, at + MOST_CANDIDATES);
        memory.add(
          site,
          resolve(
            site,
            following.filter((later) => looksAhead || later === site.doubles),
          ),
        );
      }
    }
  }
  const { mentions } = discourse;
  return { mentions, links: mentions.filter(isPronoun).map((pronoun) => links.get(pronoun) ?? unlinked(pronoun)) };
}

/** The best few, one for each entity. */
function choices(ranked: readonly Candidate[]): Choice[] {
  const found = new Map<Entity, Choice>();
  for (const { entity, referent } of ranked) {
    if (found.size > ALTERNATIVES) break;
    if (!found.has(entity)) found.set(entity, { antecedent: referent.mention, confidence: null });
  }
  return [...found.values()];
}
