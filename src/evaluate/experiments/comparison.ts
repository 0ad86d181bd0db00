// Every resolver on the same zeros. A run gives each document's number of right answers.
import { findMentions, sentenceMentions } from "../../analyse/find-mentions.js";
import { PREFERENCES } from "../../core/explanation/preferences.js";
import type { Analysis, Zero } from "../../core/mention.js";
import { followLinks } from "../../entities/follow-links.js";
import { packFor } from "../../languages/registry.js";
import type { JudgedAnalysis, Pipeline } from "../../pipeline.js";
import { BASELINE_METHODS } from "../../resolve/baselines/baselines.js";
import { type Method, resolveDiscourse } from "../../resolve/engine/resolve.js";
import { RESOLVERS, type ResolverName } from "../../resolve/registry.js";
import type { Settings } from "../../resolve/settings.js";
import { byPreferences } from "../../resolve/supar/preferences.js";
import { countRight, type LabelledText, scoredZero } from "./corpus.js";
import { type ReadText, runSupar } from "./observe.js";
import { searchOrder } from "./search-order.js";

export interface Run {
  readonly resolver: ResolverName;
  readonly variant?: "published-order" | "as-published" | "no-restrictions" | "tuned-per-text";
  /** With the anaphoric zeros given, as in the paper. */
  readonly knownZeros?: readonly number[];
  /** With the zeros that the resolver finds for itself, as `resolve` runs it. */
  readonly ownZeros?: readonly number[];
}

function scoreResolver(text: LabelledText, name: ResolverName, judged: JudgedAnalysis, settings: Settings): number {
  const resolution = RESOLVERS[name].resolve(judged.analysis, { explain: false, settings, ...judged.context });
  return countRight(text, followLinks(judged.analysis, resolution));
}

/** Gold trees with the anaphoric zeros, for the one rival that needs a full parse. */
function treesWithKnownZeros(text: LabelledText): Analysis {
  const mentions = text.parsed.sentences.flatMap((sentence) => {
    const verbs = sentence.words.filter(({ start }) => scoredZero(text, start));
    const zeros = verbs.map((word): Zero => ({ word, role: "subject", person: 3 }));
    return sentenceMentions(sentence, zeros, packFor(text.parsed.language).grammar);
  });
  return { ...text.parsed, mentions };
}

export function ruleBasedRuns(texts: readonly ReadText[], settings: Settings, seed: number): Run[] {
  const analysed = texts.map((text) => ({ text, analysis: { ...text.parsed, mentions: findMentions(text.parsed) } }));
  const own = (name: ResolverName, used = settings) =>
    analysed.map(({ text, analysis }) => scoreResolver(text, name, { analysis, context: {} }, used));
  const known = (method: Method) =>
    texts.map((text) => countRight(text, resolveDiscourse(text.discourse, method, { explain: false, settings })));
  const choose = byPreferences(settings);
  const supar = (used: Settings, variant?: Run["variant"]): Run => ({
    resolver: "supar",
    ...(variant && { variant }),
    knownZeros: texts.map((text) => runSupar(text, used)),
    ownZeros: own("supar", used),
  });
  const hobbs = (used: Settings, variant?: Run["variant"]): Run => ({
    resolver: "hobbs",
    ...(variant && { variant }),
    knownZeros: texts.map((text) =>
      scoreResolver(text, "hobbs", { analysis: treesWithKnownZeros(text), context: {} }, used),
    ),
    ownZeros: own("hobbs", used),
  });
  return [
    supar(settings),
    supar({ preferences: PREFERENCES }, "published-order"),
    supar({ asPublished: true }, "as-published"),
    {
      resolver: "supar",
      variant: "no-restrictions",
      knownZeros: known({ choose, restrictions: () => () => undefined }),
    },
    {
      resolver: "supar",
      variant: "tuned-per-text",
      knownZeros: texts.map((text) =>
        runSupar(text, { ...settings, preferences: searchOrder([text], settings, seed) }),
      ),
    },
    ...Object.entries(BASELINE_METHODS).map(([name, method]): Run => {
      const resolver = name as keyof typeof BASELINE_METHODS;
      return { resolver, knownZeros: known(method), ownZeros: own(resolver) };
    }),
    hobbs(settings),
    hobbs({ asPublished: true }, "as-published"),
  ];
}

/** The model finds its zeros in the same pass that resolves them, so it cannot be given the gold ones. */
export async function learnedRuns(
  texts: readonly LabelledText[],
  settings: Settings,
  pipeline: Pipeline,
): Promise<Run[]> {
  const runs = (["hobbs-ranked", "neural"] as const).map((resolver) => ({ resolver, ownZeros: [] as number[] }));
  for (const text of texts) {
    const judged = await pipeline.judge(text.parsed);
    for (const { resolver, ownZeros } of runs) ownZeros.push(scoreResolver(text, resolver, judged, settings));
  }
  return runs;
}
