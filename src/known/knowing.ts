import type { Given, Known } from "../core/known.js";
import { type Analysis, isNounPhrase, isPronoun, type Mention } from "../core/mention.js";
import { namingMention, standaloneName } from "../entities/names.js";
import { asProse, type Prose } from "../read/prose/prose.js";
import { neural } from "../resolve/neural/neural.js";
import type { Linked } from "../resolve/neural/pointers.js";
import type { Resolution, ResolverContext } from "../resolve/resolver.js";
import { ruleOut } from "./agreement.js";
import { Board, pointersOf } from "./board.js";
import { Cast } from "./cast.js";
import { conceal } from "./conceal.js";
import { discountKinds } from "./kinds.js";
import { isOutside, type LeadIn } from "./outside.js";
import { castPhrases } from "./phrases.js";
import { applyPins } from "./pins.js";
import { Places } from "./places.js";
import { offerTopic } from "./topic.js";
import { Voices } from "./voices.js";

/** What is known of a text besides its words. */
export interface Facts {
  /** Its offsets index the prose's source. */
  readonly known?: Known | undefined;
  /** What the text was read from, with its title and speakers. */
  readonly prose?: Prose | undefined;
}

/** The learned resolver's decision within the facts. They change its pointers, so they carry along every chain. */
export function resolveKnowing(
  analysis: Analysis,
  context: ResolverContext & { readonly linked: Linked },
  { known = {}, prose = asProse(analysis.text) }: Facts,
  leadIn?: LeadIn,
): Resolution {
  if (Object.keys(known).length === 0 && prose.speakers.length === 0 && !leadIn)
    return neural.resolve(analysis, context);
  const { language } = analysis;
  const board = new Board(context.linked.pointers);
  const [lead] = board
    .drafts()
    .filter(({ mention }) => leadIn?.isTopic && isOutside(mention) && isNounPhrase(mention))
    .sort((a, b) => b.mention.end - b.mention.start - (a.mention.end - a.mention.start));
  const cast = new Cast(known.entities, board, language);
  const topic = known.topic === undefined ? undefined : cast.named(known.topic);
  const places = new Places(analysis, prose);
  const pins = applyPins(known, board, places, cast);
  const voices = new Voices(analysis, known, prose.speakers, cast);
  // The topic may have changed since the text was read. Pronouns then follow it, and the old one's phrases do not.
  const isCurrent = topic !== undefined && cast.calledBy(leadIn?.text ?? "") === topic;
  if (lead && isCurrent) pins.claimed.set(lead, topic);
  else if (lead) pins.moved.set(lead, topic?.standIn);

  const drafts = board.drafts();
  const characters = castPhrases(drafts, cast, pins, language);
  const free = drafts.filter((draft) => isPronoun(draft.mention) && !draft.pinned);
  for (const draft of free) voices.guide(draft);
  ruleOut(drafts, characters, voices);
  if (topic) {
    const others = free.filter(({ mention }) => voices.speakerOf(mention) !== topic);
    for (const draft of others) offerTopic(draft, topic, isCurrent ? lead : undefined, language);
  }
  discountKinds(drafts, context.linked.pointers, board);

  const outside = drafts.map(({ mention }) => mention).filter(isOutside);
  const mentions = [...outside, ...places.mentions().map((mention) => board.of(mention).mention)];
  const linked = { ...context.linked, pointers: pointersOf(drafts) };
  const struck = new Set([...pins.struck].map(({ mention }) => mention));
  const byMention = new Map([...characters].map(([{ mention }, character]) => [mention, character]));
  const givenBy = (hidden: readonly Mention[]): Given | undefined => {
    const character = hidden.map((mention) => byMention.get(mention)).find(Boolean);
    if (character) {
      const { standIn: _, ...given } = character;
      return given;
    }
    const phrase = leadIn?.isTopic ? undefined : namingMention(hidden, language);
    return phrase && { name: standaloneName(phrase, language), isStated: false, phrase };
  };
  const resolution = neural.resolve({ ...analysis, mentions }, { ...context, linked });
  return conceal(resolution, (mention) => isOutside(mention) || struck.has(mention), givenBy);
}
