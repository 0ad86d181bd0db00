import { isNounPhrase, isPronoun, type Mention } from "../../core/mention.js";
import type { Chain, FollowedLink, ResolvedText } from "../../core/resolved.js";
import type { Word } from "../../core/syntax.js";
import { parent } from "../../core/tree.js";
import { isSameName, nameKey } from "../../languages/names.js";
import type { Description, Label, Site, Wording } from "../../languages/wording.js";
import { isProperWord } from "./proper-words.js";

const MOST_MEMBERS = 3;

/** One spelling of an entity's name. */
interface Name {
  label: Label;
  readonly key: readonly string[];
  uses: number;
}

/** Chooses what to call each entity: its short name, or else its article and head noun. */
export class Labels {
  readonly #chainOf = new Map<Mention, Chain>();
  readonly #names = new Map<Chain, Name[]>();
  readonly #namingSentences = new Map<Chain | undefined, Set<number>>();
  /** The full names that each word is part of, to tell that _García_ could be either of two. */
  readonly #bearers = new Map<string, { chain: Chain; key: readonly string[] }[]>();
  /** The link of each noun's possessor. */
  readonly #owners = new Map<Word | undefined, FollowedLink>();

  constructor(
    private readonly resolved: ResolvedText,
    private readonly wording: Wording,
    private readonly quotation: Site["quotation"],
    private readonly isTrusted: (link: FollowedLink) => boolean,
  ) {
    const { chains, links } = resolved;
    for (const chain of chains) {
      for (const mention of chain.mentions) this.#chainOf.set(mention, chain);
      const naming = chain.mentions.flatMap(({ kind, sentence }) => (kind === "name" ? sentence.index : []));
      this.#namingSentences.set(chain, new Set(naming));
      const names = this.#spellings(chain);
      this.#names.set(chain, names);
      for (const { key } of names.filter(({ key }) => key.length > 1)) {
        for (const word of key)
          this.#bearers.set(word, [...(this.#bearers.get(word)?.slice(-8) ?? []), { chain, key }]);
      }
    }
    for (const link of links) {
      const { kind, role, head, sentence } = link.pronoun;
      if (role === "possessor" && isPronoun(link.pronoun))
        this.#owners.set(kind === "zero" ? head : parent(sentence, head), link);
    }
  }

  /** `present` holds the entities that the pronoun's sentence mentions. */
  for({ pronoun, antecedent }: FollowedLink, present: ReadonlySet<Chain>): Label | undefined {
    if (!antecedent) return undefined;
    if (antecedent.conjuncts) return this.#group(antecedent, antecedent.conjuncts);
    const name = this.#shortName(antecedent);
    if (name) return name;
    const description = this.#describe(antecedent);
    return description && this.#owned(description, pronoun, present);
  }

  #spellings({ mentions }: Chain): Name[] {
    const names = new Map<string, Name>();
    for (const mention of mentions) {
      const label = mention.kind === "name" ? this.wording.describe(mention) : undefined;
      if (!label || label.owner) continue;
      const name = names.get(label.text) ?? { label, key: nameKey(mention, this.resolved.language), uses: 0 };
      if (label.seenSuffix && !name.label.seenSuffix) name.label = label;
      name.uses++;
      names.set(label.text, name);
    }
    return [...names.values()].sort((a, b) => b.uses - a.uses || a.key.length - b.key.length);
  }

  /** The shortest form of the phrase's own name, or else of its entity's usual one, that names nobody else. */
  #shortName(phrase: Mention): Label | undefined {
    const chain = this.#chainOf.get(phrase);
    const names = (chain && this.#names.get(chain)) ?? [];
    if (phrase.kind !== "name" && !this.#isNamedNearby(phrase)) return undefined;
    const own = phrase.kind === "name" ? nameKey(phrase, this.resolved.language) : names[0]?.key;
    const forms = names.filter(({ key, label }) => own && isSameName(key, own) && label.number === phrase.number);
    const isShared = ({ key }: Name) =>
      this.#bearers
        .get(key[0] ?? "")
        ?.some(
          (other) =>
            other.chain !== chain &&
            isSameName(key, other.key) &&
            !forms.some((form) => form.key.length > 1 && isSameName(form.key, other.key)),
        );
    const clear = forms.filter((form) => form.key.length > 1 || !isShared(form));
    return (clear.toSorted((a, b) => a.key.length - b.key.length)[0] ?? forms[0])?.label;
  }

  /** Far from the name, _el dirigente_ is too often joined to the wrong one, and no confidence says so. */
  #isNamedNearby(phrase: Mention): boolean {
    const named = this.#namingSentences.get(this.#chainOf.get(phrase));
    return [0, 1].some((back) => named?.has(phrase.sentence.index - back));
  }

  #group(source: Mention, conjuncts: readonly Mention[]): Label | undefined {
    if (conjuncts.length > MOST_MEMBERS || source.number !== "plural" || source.person !== 3) return undefined;
    const inGroup = new Set(conjuncts.map((member) => this.#chainOf.get(member)));
    const members = conjuncts.map((member): Description | undefined => {
      const label: Description | undefined = isNounPhrase(member)
        ? (this.#shortName(member) ?? this.#describe(member))
        : undefined;
      // _Ana y su madre_ holds its own owner.
      const ownerLink = label?.owner === "other" ? this.#owners.get(member.head) : undefined;
      if (!label || !ownerLink || !inGroup.has(ownerLink.chain)) return label;
      const { owner: _, ...owned } = label;
      return this.wording.withOwner(owned, "present");
    });
    if (!members.every((member): member is Label => !!member && !member.owner)) return undefined;
    if (new Set(members.map(({ text }) => text)).size < members.length) return undefined;
    const kind = members.every((member) => member.kind === "name") ? "name" : "description";
    return { ...this.wording.coordinate(members), kind, source, number: "plural", gender: source.gender };
  }

  #owned(description: Description, pronoun: Mention, present: ReadonlySet<Chain>): Label | undefined {
    const { source, owner } = description;
    if (owner === "speaker") {
      const isSameVoice =
        this.quotation(source.sentence, source.head) === this.quotation(pronoun.sentence, pronoun.head);
      return isSameVoice ? description : undefined;
    }
    if (!owner) return description;
    const link = this.#owners.get(source.head);
    if (!link?.antecedent || !this.isTrusted(link) || link.antecedent.conjuncts)
      return this.wording.withOwner(description, undefined);
    if (present.has(link.chain)) return this.wording.withOwner(description, "present");
    const named: Description | undefined = this.#shortName(link.antecedent) ?? this.#describe(link.antecedent);
    if (!named || named.owner) return this.wording.withOwner(description, undefined);
    return this.wording.withOwner({ ...description, ownerLink: link }, named);
  }

  #describe(phrase: Mention): Description | undefined {
    const isMistagged = phrase.kind === "nominal" && isProperWord(this.resolved, phrase.head);
    return this.wording.describe(isMistagged ? { ...phrase, kind: "name" } : phrase);
  }
}
