import { isNounPhrase, isPronoun, type Mention } from "../../document/mention.js";
import type { Link, Resolution, ResolverContext } from "../resolver.js";
import { searchSpanishOrEnglish, searchTurkish } from "./additions.js";
import { judgeFor, type Knowledge } from "./constraints.js";
import { explain, type Traced } from "./explain.js";
import { climb, type Node, preorder, subjectOf } from "./node.js";
import { type HobbsLanguage, selectionFor } from "./selection.js";

/** Bounds the work for one pronoun, so that time is linear in the text. */
const SENTENCES_BACK = 10;
/** A search ends when this many proposals have been accepted. */
const PROPOSALS = { hobbs: 5, "hobbs-ranked": 15 } as const;
const ALTERNATIVES = 4;

/** A text as one tree a sentence. */
export interface Forest {
  readonly language: HobbsLanguage;
  readonly text: string;
  readonly trees: readonly Node[];
  readonly mentions: readonly Mention[];
}

interface Proposal extends Traced {
  readonly candidate: Mention;
  readonly referent: Mention;
}

/** Links every pronoun in the trees. With `context.probability`, the likeliest proposal wins instead of the first. */
export function resolveForest({ language, text, trees, mentions }: Forest, context: ResolverContext): Resolution {
  const resolver = context.probability ? "hobbs-ranked" : "hobbs";
  const referents = new Map<Mention, Mention>();
  const knowledge: Knowledge = {
    language,
    selection: selectionFor(language, context.settings.selection ?? {}),
    referentOf: (mention) => (isPronoun(mention) ? referents.get(mention) : (referents.get(mention) ?? mention)),
  };

  function search(at: Node, pronoun: Mention, earlier: readonly Node[], lenient: boolean) {
    const judge = judgeFor(at, pronoun, knowledge, lenient);
    const trace: Traced[] = [];
    const accepted: Proposal[] = [];
    const scene = { pronoun: at, earlier, answered: () => accepted.length > 0 };
    for (const move of (language === "tr" ? searchTurkish : searchSpanishOrEnglish)(scene, pronoun)) {
      const candidate = move.action === "propose" ? move.node.mention : undefined;
      const referent = candidate && knowledge.referentOf(candidate);
      const objection = candidate && judge(candidate);
      const standsFor = referent !== candidate && referent && isNounPhrase(referent) ? referent : undefined;
      if (!candidate || !referent || objection) {
        if (context.explain) trace.push({ move, standsFor, objection });
        continue;
      }
      // The model is asked about the phrase that would be reported, in case a pronoun on the way was resolved wrongly.
      const proposal = { move, standsFor, candidate, referent, probability: context.probability?.(pronoun, referent) };
      trace.push(proposal);
      if (accepted.push(proposal) === PROPOSALS[resolver]) break;
    }
    return { trace, accepted };
  }

  function link(at: Node, pronoun: Mention, earlier: readonly Node[]): Link {
    // The speaker and the addressee are not to be found by searching the text.
    if (pronoun.person !== 3 || pronoun.formal) {
      referents.set(pronoun, pronoun);
      return unlinked(pronoun);
    }
    let { trace, accepted } = search(at, pronoun, earlier, false);
    if (accepted.length === 0) ({ trace, accepted } = search(at, pronoun, earlier, true));
    const ranked = accepted.toSorted((a, b) => (b.probability ?? 0) - (a.probability ?? 0));
    const [best, ...alternatives] = ranked.slice(0, 1 + ALTERNATIVES).map(({ candidate, referent, probability }) => ({
      antecedent: candidate.kind === "relative" ? referent : candidate,
      confidence: probability ?? null,
    }));
    referents.set(pronoun, ranked[0]?.referent ?? pronoun);
    const answer = { ...unlinked(pronoun), ...best, alternatives };
    if (!context.explain) return answer;
    return { ...answer, explanation: explain({ resolver, language, text, pronoun: at, trace, chosen: ranked[0] }) };
  }

  const links = new Map<Mention, Link>();
  for (const [index, tree] of trees.entries()) {
    const earlier = trees.slice(Math.max(0, index - SENTENCES_BACK), index).reverse();
    for (const at of subjectsFirst(tree)) {
      if (at.mention && isPronoun(at.mention)) links.set(at.mention, link(at, at.mention, earlier));
      else if (at.mention?.kind === "relative") {
        const clause = climb(at, "S")?.x;
        const noun = clause && climb(clause, "NP")?.x.mention;
        referents.set(at.mention, (noun && knowledge.referentOf(noun)) ?? at.mention);
      }
    }
  }
  return { mentions, links: mentions.filter(isPronoun).map((pronoun) => links.get(pronoun) ?? unlinked(pronoun)) };
}

function unlinked(pronoun: Mention): Link {
  return { pronoun, antecedent: null, confidence: null, alternatives: [] };
}

/** Left to right, but a clause's subject before the rest of it, which may refer to it: "Annesini o sever". */
function subjectsFirst(tree: Node): Set<Node> {
  const nodes = preorder(tree);
  const relatives = nodes.filter((node) => node.mention?.kind === "relative");
  return new Set([...relatives, ...nodes.map((node) => (node.category === "S" && subjectOf(node)) || node)]);
}
