import type { Turn } from "../../core/document.js";
import { groupAgreement } from "../../core/make-mention.js";
import { isNounPhrase, isPronoun, type Mention } from "../../core/mention.js";
import type { Chain, FollowedLink, ResolvedText } from "../../core/resolved.js";
import { firstIndex, spanAt } from "../../core/search.js";
import type { Word } from "../../core/syntax.js";
import { parent } from "../../core/tree.js";
import { referentOf } from "../../entities/english/referent.js";
import { isStrayName } from "../../entities/names.js";
import { lowerCase } from "../../languages/letters.js";
import type { Description, Label, Site, Wording } from "../../languages/wording.js";
import { givenLabel } from "./given-names.js";
import { readingOf } from "./name-or-noun.js";
import { UsualNames } from "./usual-names.js";

const MOST_MEMBERS = 3;
/** How many of an entity's other phrases are tried when the antecedent gives no label. */
const MOST_STAND_INS = 6;
/** Two nouns that begin with as many of the same letters are taken for one, whatever their endings. */
const STEM_LETTERS = 4;

/** Chooses what to call each entity: its usual name, or else its article and head noun. */
export class Labels {
  readonly #chainOf = new Map<Mention, Chain>();
  readonly #phrases = new Map<Chain | undefined, { all: Mention[]; isStray: (phrase: Mention) => boolean }>();
  /** The link of each noun's possessor. */
  readonly #owners = new Map<Word | undefined, FollowedLink>();
  readonly #names: UsualNames;

  constructor(
    private readonly resolved: ResolvedText,
    private readonly wording: Wording,
    private readonly quotation: Site["quotation"],
    private readonly isTrusted: (link: FollowedLink) => boolean,
    private readonly turns: readonly Turn[] = [],
  ) {
    this.#names = new UsualNames(resolved);
    for (const chain of resolved.chains) {
      for (const mention of chain.mentions) this.#chainOf.set(mention, chain);
      if (chain.given) this.#chainOf.set(chain.given.phrase, chain);
      const all = chain.mentions.filter(isNounPhrase);
      this.#phrases.set(chain, { all, isStray: isStrayName(all, resolved.language) });
    }
    for (const link of resolved.links) {
      const { kind, role, head, sentence } = link.pronoun;
      if (role === "possessor" && isPronoun(link.pronoun))
        this.#owners.set(kind === "zero" ? head : parent(sentence, head), link);
    }
  }

  /** `present` holds the entities that _su_ could stand for at the pronoun's place. */
  for(link: FollowedLink, present: ReadonlySet<Chain>): Label | undefined {
    const { pronoun, antecedent, chain } = link;
    if (chain.given?.name && (!antecedent || (antecedent.conjuncts && chain.given.isStated)))
      return givenLabel(chain.given, undefined, pronoun.number, this.wording);
    if (!antecedent || antecedent.conjuncts) return this.#group(link);
    for (const phrase of this.#standIns(antecedent, pronoun)) {
      const description = this.#label(phrase, referentOf(link, this.resolved.language).isPerson);
      const label = description && this.#owned(description, pronoun, present);
      if (label) return label;
    }
    return undefined;
  }

  /** The antecedent, and then its entity's nearest phrases with the same noun: _babam_ where _baban_ will not do. */
  *#standIns(antecedent: Mention, pronoun: Mention): Generator<Mention> {
    yield antecedent;
    const chain = this.#chainOf.get(antecedent);
    const stem = ({ head }: Mention) => lowerCase(head.form, this.resolved.language).slice(0, STEM_LETTERS);
    const isStray = this.#phrases.get(chain)?.isStray(antecedent);
    yield* this.#nearest(chain, pronoun).filter((phrase) => isStray || stem(phrase) === stem(antecedent));
  }

  /** An entity's last phrases before the pronoun, nearest first, or else its first. */
  #nearest(chain: Chain | undefined, pronoun: Mention): Mention[] {
    const phrases = this.#phrases.get(chain)?.all ?? [];
    const end = firstIndex(phrases, ({ head }) => head.start >= pronoun.start) || 1;
    const nearest = phrases.slice(Math.max(0, end - MOST_STAND_INS), end).reverse();
    return nearest.filter(({ conjuncts }) => !conjuncts);
  }

  #label(phrase: Mention, isPerson: boolean | null = null): Description | undefined {
    const given = this.#chainOf.get(phrase)?.given;
    const own = phrase === given?.phrase ? undefined : this.#writtenLabel(phrase, isPerson);
    return given ? givenLabel(given, own, phrase.number, this.wording) : own;
  }

  #writtenLabel(phrase: Mention, isPerson: boolean | null): Description | undefined {
    const chain = this.#chainOf.get(phrase);
    const name = this.#names.for(phrase, chain);
    if (name || this.#phrases.get(chain)?.isStray(phrase)) return name;
    const reading = readingOf(phrase, this.resolved);
    const as = (kind: "name" | "nominal") => this.wording.describe({ ...phrase, kind });
    if (reading === "noun") return as("nominal");
    const asName = as("name");
    return asName && reading === "either" && !isPerson ? { ...asName, asNoun: as("nominal") } : asName;
  }

  /** From a coordination, or from the parts of an entity whose members are named apart. */
  #group({ pronoun, antecedent, chain }: FollowedLink): Label | undefined {
    const phrases = antecedent?.conjuncts ?? this.#partsOf(chain, pronoun);
    if (phrases.length < 2 || phrases.length > MOST_MEMBERS) return undefined;
    const { person, number, gender } = antecedent ?? groupAgreement(phrases, "plural");
    if (number !== "plural" || person !== 3) return undefined;
    const members = phrases.map((phrase, at) => this.#member(phrase, phrases.slice(0, at), pronoun));
    if (!members.every((member) => member !== undefined)) return undefined;
    if (new Set(members.map(({ text }) => text)).size < members.length) return undefined;
    const kind = members.every((member) => member.kind === "name") ? "name" : "description";
    const source = antecedent ?? (phrases[0] as Mention);
    return { ...this.wording.coordinate(members), kind, source, number, gender, ...(!antecedent && { members }) };
  }

  /** A phrase for each part, in the order in which the text brings them in; none if one is never named. */
  #partsOf({ parts = [] }: Chain, pronoun: Mention): Mention[] {
    const chains = parts.toSorted((a, b) => a - b).map((id) => this.resolved.chains[id]);
    const phrases = chains.flatMap((part) => this.#nearest(part, pronoun)[0] ?? part?.given?.phrase ?? []);
    return phrases.length === parts.length ? phrases : [];
  }

  /** _Ana y su madre_ holds its own owner. */
  #member(phrase: Mention, earlier: readonly Mention[], pronoun: Mention): Label | undefined {
    const label = isNounPhrase(phrase) ? this.#label(phrase) : undefined;
    if (label?.asNoun) return undefined;
    return label && this.#owned(label, pronoun, new Set(earlier.flatMap((one) => this.#chainOf.get(one) ?? [])));
  }

  #owned(description: Description, pronoun: Mention, present: ReadonlySet<Chain>): Label | undefined {
    const { source, owner } = description;
    if (owner === "speaker") return this.#isSameVoice(source, pronoun) ? description : undefined;
    if (!owner) return description;
    const link = this.#owners.get(source.head);
    const phrase = link?.antecedent ?? link?.chain.given?.phrase;
    if (!link || !phrase || !this.isTrusted(link) || phrase.conjuncts)
      return this.wording.withOwner(description, undefined);
    if (present.has(link.chain)) return this.wording.withOwner(description, "present");
    const named = this.#label(phrase);
    if (!named || named.asNoun || named.owner) return this.wording.withOwner(description, undefined);
    return this.wording.withOwner({ ...description, ownerLink: link }, named);
  }

  #speakerAt({ start }: Mention): string | undefined {
    return spanAt(this.turns, start)?.name;
  }

  #isSameVoice(a: Mention, b: Mention): boolean {
    const isSameSpeaker = this.#speakerAt(a) === this.#speakerAt(b);
    return isSameSpeaker && this.quotation(a.sentence, a.head) === this.quotation(b.sentence, b.head);
  }
}
