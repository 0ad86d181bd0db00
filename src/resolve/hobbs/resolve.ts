import { climb, type Forest, type Node, preorder, subjectOf } from "../../core/constituents.js";
import { isNounPhrase, isPronoun, type Mention } from "../../core/mention.js";
import { quotationNumbers } from "../../core/quotations.js";
import type { Link } from "../../core/resolved.js";
import { unlinked } from "../../core/resolved.js";
import { NameKeys } from "../../languages/names.js";
import type { Resolution, ResolverContext } from "../resolver.js";
import { searchSpanishOrEnglish, searchTurkish } from "./additions.js";
import { judgeFor, type Knowledge } from "./constraints.js";
import { doubterFor } from "./doubts.js";
import { explain, type Traced } from "./explain.js";
import { published1978, publishedTurkish } from "./published.js";
import { selectionFor } from "./selection.js";

/** Bounds the work for one pronoun, so that time is linear in the text. */
const SENTENCES_BACK = 10;
/** A search that has an answer ends when this many proposals have passed. */
const PROPOSALS = 10;
const ALTERNATIVES = 4;

const SEARCHES = {
  1978: { published: published1978, extended: searchSpanishOrEnglish },
  2005: { published: publishedTurkish, extended: searchTurkish },
};

interface Proposal extends Traced {
  readonly candidate: Mention;
  readonly referent: Mention;
}

/** Links every pronoun in the trees. With `probabilityOf`, the likeliest proposal wins instead of the first. */
export function resolveForest(
  forest: Forest,
  context: ResolverContext,
  probabilityOf?: (pronoun: Mention, candidate: Mention) => number,
): Resolution {
  const { language, text, sentences, trees, mentions } = forest;
  const quotationAt = quotationNumbers(language === "tr" ? sentences : []);
  const resolver = probabilityOf ? "hobbs-ranked" : "hobbs";
  const { asPublished = false } = context.settings;
  const searchFor = SEARCHES[language === "tr" ? "2005" : "1978"][asPublished ? "published" : "extended"];
  const referents = new Map<Mention, Mention>();
  const names = new NameKeys(language);
  const entities = new Map(mentions.map((mention) => [mention, mention.kind === "name" ? names.of(mention) : mention]));
  const knowledge: Knowledge = {
    language,
    asPublished,
    selection: selectionFor(language, context.settings.selection ?? {}),
    referentOf: (mention) => (isPronoun(mention) ? referents.get(mention) : (referents.get(mention) ?? mention)),
    sameEntity: (a, b) => (entities.get(a) ?? a) === (entities.get(b) ?? b),
    isQuoted: ({ sentence, head }) => quotationAt(sentence, head) > 0,
  };

  function search(at: Node, pronoun: Mention, earlier: readonly Node[]) {
    const judge = judgeFor(at, pronoun, knowledge);
    const doubt = asPublished ? undefined : doubterFor(at, pronoun, knowledge);
    const trace: Traced[] = [];
    const [accepted, deferred]: [Proposal[], Proposal[]] = [[], []];
    const proposed = new Set([at]);
    const scene = { pronoun: at, earlier, answered: () => accepted.length > 0 };
    for (const move of searchFor(scene, pronoun)) {
      const candidate = move.action === "propose" ? move.node.mention : undefined;
      if (!candidate) {
        if (context.explain) trace.push({ move });
        continue;
      }
      if (proposed.has(move.node)) continue;
      proposed.add(move.node);
      const referent = knowledge.referentOf(candidate);
      const objection = judge(candidate);
      const standsFor = referent && referent !== candidate && isNounPhrase(referent) ? referent : undefined;
      if (objection || !referent) {
        trace.push({ move, standsFor, objection });
        continue;
      }
      // The model is asked about the phrase that would be reported, in case a pronoun on the way was resolved wrongly.
      const probability = probabilityOf?.(pronoun, referent);
      const proposal = {
        move,
        standsFor,
        candidate,
        referent,
        probability,
        deferred: doubt?.(candidate, referent, move.step),
      };
      trace.push(proposal);
      (proposal.deferred ? deferred : accepted).push(proposal);
      if (scene.answered() && accepted.length + deferred.length >= PROPOSALS) break;
      if (!probabilityOf && accepted.length > ALTERNATIVES) break;
    }
    return { trace, proposals: [...accepted, ...deferred] };
  }

  function link(at: Node, pronoun: Mention, earlier: readonly Node[]): Link {
    // The speaker and the addressee are not to be found by searching the text.
    if (pronoun.person !== 3 || pronoun.formal) {
      referents.set(pronoun, pronoun);
      return unlinked(pronoun);
    }
    const { trace, proposals } = search(at, pronoun, earlier);
    const ranked = proposals.sort((a, b) => (b.probability ?? 0) - (a.probability ?? 0));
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
    for (const at of inResolvingOrder(tree)) {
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

/** Left to right, but a clause's subject before the rest of it, which may refer to it: "Annesini o sever". */
function inResolvingOrder(tree: Node): Set<Node> {
  const nodes = preorder(tree);
  const ordered = new Set(nodes.filter((node) => node.mention?.kind === "relative"));
  for (const node of nodes) {
    const next = node.category === "S" ? subjectOf(node) : node;
    if (next?.mention) ordered.add(next);
  }
  return ordered;
}
