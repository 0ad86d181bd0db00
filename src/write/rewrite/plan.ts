import { binds, isMainSubject } from "../../core/binding.js";
import type { Splice } from "../../core/edits.js";
import { groupBy } from "../../core/group-by.js";
import { isNounPhrase, type Mention } from "../../core/mention.js";
import { quotationNumbers } from "../../core/quotations.js";
import type { Chain, FollowedLink, ResolvedText } from "../../core/resolved.js";
import { withoutSuffix } from "../../core/suffix.js";
import type { Language, Sentence } from "../../core/syntax.js";
import { hasTree } from "../../core/tree.js";
import { referentOf } from "../../entities/english/referent.js";
import { lowerCase } from "../../languages/letters.js";
import { packFor } from "../../languages/registry.js";
import type { Label } from "../../languages/wording.js";
import { asProse } from "../../read/prose/prose.js";
import { withCapitals } from "./capitals.js";
import { type Chunk, holds, pointsOutside } from "./chunks.js";
import { Labels } from "./labels.js";
import { hasUnseenSubject, opensWithKnownPerson } from "./missed-subjects.js";
import type { RewriteOptions } from "./options.js";

/** Line breaks and markup, which no edit may remove. */
const LAYOUT = /[\r\n<>{}[\]*_~]/;

/** The changes that spell out one pronoun. They are made together or not at all. */
export interface Plan {
  readonly link: FollowedLink;
  readonly label: Label;
  readonly splices: readonly Splice[];
}

/** Decides which pronouns to spell out, and how. A sentence's plans are in the order in which they were made. */
export function planRewrite(
  resolved: ResolvedText,
  options: RewriteOptions,
  chunks?: readonly Chunk[],
  { map, speakers } = asProse(resolved.text),
): Plan[] {
  const { language, text, sentences, links, chains } = resolved;
  const { wording } = packFor(language);
  const { mode = "names", minConfidence = wording.minConfidence } = options;
  const quotation = quotationNumbers(sentences);
  const isTrusted = ({ confidence }: FollowedLink) => confidence === null || confidence >= minConfidence;
  const labels = new Labels(resolved, wording, quotation, isTrusted, speakers);
  const readings = groupBy(
    chunks?.flatMap((chunk) => chunk.links.map((link) => ({ link, chunk }))) ?? [],
    ({ link }) => link,
  );
  const members = chains.flatMap((chain) => chain.mentions.map((mention) => ({ chain, mention })));
  const mentionsIn = groupBy(members, ({ mention }) => mention.sentence);

  const isOvert = ({ kind, role, person }: Mention) =>
    isNounPhrase({ kind }) ||
    kind === "relative" ||
    (mode === "pronouns" && kind !== "zero" && role === "subject" && person === 3);
  // An uncertain subject may be the same entity, whatever its link says.
  const mayBe = (other: FollowedLink, { chain, pronoun }: FollowedLink) =>
    other.pronoun.person === 3 &&
    (other.chain === chain || (!isTrusted(other) && other.pronoun.role === "subject" && !isMainSubject(pronoun)));

  const comesFirst = ({ pronoun, chain }: FollowedLink, later: FollowedLink) =>
    chain === later.chain &&
    pronoun.person === 3 &&
    later.pronoun.role === "subject" &&
    wording.endsClauseBefore?.(pronoun, later.pronoun, quotation) === true;

  function splicesFor(link: FollowedLink, label: Label): Splice[] | undefined {
    const site = { pronoun: link.pronoun, quotation, referent: referentOf(link, language) };
    const splices = wording.splices({ ...site, label });
    if (!splices || splices.some(({ start, end }) => LAYOUT.test(text.slice(start, end)))) return undefined;
    if (!label.asNoun) return splices;
    const written = (own: readonly Splice[] = []) =>
      withCapitals(resolved, site.pronoun.sentence, own)
        .map(({ replacement }) => replacement)
        .join();
    return written(splices) === written(wording.splices({ ...site, label: label.asNoun })) ? splices : undefined;
  }

  function labelFor(link: FollowedLink, present: ReadonlySet<Chain>): Label | undefined {
    if (mode === "names") return labels.for(link, present);
    const { pronoun, antecedent, chain } = link;
    const source = antecedent ?? ((chain.parts || chain.given) && pronoun);
    const form = pronoun.kind === "zero" && wording.pronounFor(pronoun, referentOf(link, language));
    return form && source ? { text: form, kind: "pronoun", source, number: pronoun.number, gender: null } : undefined;
  }

  function planSentence(sentence: Sentence, own: readonly FollowedLink[]): Plan[] {
    const mentions = mentionsIn.get(sentence) ?? [];
    // In _su secretaria dijo que el doctor…_ the owner comes too late.
    const presentAt = ({ start }: Mention) =>
      new Set(
        mentions
          .filter(({ mention }) => mention.person === 3 && (mention.start < start || !isNounPhrase(mention)))
          .map(({ chain }) => chain),
      );
    const named = new Set(mentions.filter(({ mention }) => isOvert(mention)).map(({ chain }) => chain));
    const written = new Set(sentence.words.map(({ form }) => stem(form, language)));
    const plans: Plan[] = [];
    for (const link of own.toSorted((a, b) => Number(isMainSubject(b.pronoun)) - Number(isMainSubject(a.pronoun)))) {
      const { pronoun, chain } = link;
      if (pronoun.person !== 3 || pronoun.formal || !isTrusted(link) || named.has(chain)) continue;
      if (pronoun.role === "possessor" && hasUnseenSubject(sentence, own)) continue;
      if (pronoun.kind === "zero" && isMainSubject(pronoun) && opensWithKnownPerson(resolved, sentence)) continue;
      const outranks = (other: FollowedLink) =>
        comesFirst(other, link) || (mayBe(other, link) && binds(other.pronoun, pronoun) && !comesFirst(link, other));
      if (own.some(outranks)) continue;
      const label = labelFor(link, presentAt(pronoun));
      // The words may be there already, in a mention that the resolver did not join: _Aznar dijo que Aznar…_
      const telling = label && label.kind !== "pronoun" ? tellingWords(label, language) : [];
      if (!label || telling.some((word) => written.has(word))) continue;
      const splices = splicesFor(link, label);
      if (!splices?.every(map.place)) continue;
      const plan = { link, label, splices };
      if (plans.some((earlier) => collides(earlier, plan))) continue;
      const holders = readings.get(link)?.map(({ chunk }) => chunk) ?? [];
      const readers = holders.filter((chunk) => splices.every((splice) => holds(chunk, splice)));
      if (chunks && !readers.some((chunk) => pointsOutside(link, chunk))) continue;

      plans.push(plan);
      named.add(chain);
      for (const word of telling) written.add(word);
      for (const { named } of readers) named.set(chain, Math.min(sentence.start, named.get(chain) ?? sentence.start));
    }
    return plans.map((plan) => setApart(plan, plans, wording.afterSubject));
  }

  const linksIn = groupBy(links, ({ pronoun }) => pronoun.sentence);
  return [...linksIn].flatMap(([sentence, own]) => (hasTree(sentence) ? planSentence(sentence, own) : []));
}

const stem = (form: string, language: Language) => lowerCase(withoutSuffix(form), language);

/** The label's words but for articles and the like. */
function tellingWords({ text }: Label, language: Language): string[] {
  const words = text.split(/,? /).map((word) => stem(word, language));
  return words.filter((word) => !packFor(language).wording.minorWords.test(word));
}

/** Only the main subject may share a place with what follows it: _Selim, Ayşe'nin annesini aradı_. */
function collides(earlier: Plan, later: Plan): boolean {
  const mayShare = isMainSubject(earlier.link.pronoun) && later.link.pronoun.role !== "subject";
  return earlier.splices.some((a) =>
    later.splices.some(
      (b) => (a.start < b.end && b.start < a.end) || (a.start === b.start && !(mayShare && a.start === a.end)),
    ),
  );
}

/** Puts the mark after a subject whose place another label shares. */
function setApart(plan: Plan, plans: readonly Plan[], mark: string | undefined): Plan {
  const [splice] = plan.splices;
  const later = plans.slice(plans.indexOf(plan) + 1);
  const isShared = later.some(({ splices }) => splices.some(({ start }) => start === splice?.start));
  if (!mark || !splice || !isShared || splice.replacement.includes(`${mark} `)) return plan;
  return { ...plan, splices: [{ ...splice, replacement: `${splice.replacement.trimEnd()}${mark} ` }] };
}
