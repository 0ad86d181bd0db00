// A third language, added from outside src/: each stage must ask its pack, and none may fall back on another's rules.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findMentions } from "../../src/analyse/find-mentions.js";
import { segment } from "../../src/analyse/segment/segment.js";
import { insertBefore } from "../../src/core/edits.js";
import { spell } from "../../src/core/phrase.js";
import type { Language } from "../../src/core/syntax.js";
import { child } from "../../src/core/tree.js";
import { followLinks } from "../../src/entities/follow-links.js";
import { detectLanguage } from "../../src/languages/detect.js";
import { toGender, toNumber, toPerson } from "../../src/languages/features.js";
import type { LanguagePack } from "../../src/languages/pack.js";
import { profile } from "../../src/languages/profile.js";
import { registerLanguage } from "../../src/languages/registry.js";
import { wordSet } from "../../src/languages/word-set.js";
import { createPipeline } from "../../src/node.js";
import { RESOLVERS, type ResolverName } from "../../src/resolve/registry.js";
import { rewrite } from "../../src/write/rewrite/rewrite.js";
import { toDocument } from "../../src/write/to-document.js";
import { parse } from "../helpers/parse.js";

const ITALIAN = "it" as Language;
const NONE = new Set<string>();
const NEVER = /(?!)/;

registerLanguage({
  code: ITALIAN,
  profile: { ...profile("Italian", /gli|zz|cch/, "il gli della che è non molto era"), shapes: [], letters: "àèìòù" },
  conventions: {
    titles: wordSet("dott"),
    personalTitles: wordSet("dott"),
    abbreviations: NONE,
    numberLabels: NONE,
    letterLabels: NONE,
    openers: NONE,
    connectives: NONE,
    reporting: NEVER,
    unmarkedSpeech: false,
    dottedOrdinals: false,
    suffixAfterQuote: false,
  },
  grammar: {
    pronoun: () => undefined,
    nounAgreement: (_, { feats }) => ({ person: 3, number: toNumber(feats.Number), gender: toGender(feats.Gender) }),
    zeroAgreement: (_, { word, person }) => ({ person, number: toNumber(word.feats.Number), gender: null }),
    zeros: (sentence) =>
      sentence.words
        .filter((word) => word.feats.VerbForm === "Fin" && !child(sentence, word, "nsubj"))
        .map((word) => ({ word, role: "subject", person: toPerson(word.feats.Person) })),
    markedRole: () => undefined,
    and: wordSet("e"),
    indefinites: wordSet("un una"),
    zeroRoles: ["subject"],
  },
  lexicon: {
    women: wordSet("sorella"),
    men: NONE,
    people: NONE,
    epicenes: NONE,
    animals: NONE,
    things: NONE,
    personalPredicates: NONE,
    speechVerbs: NONE,
    surelyThing: NEVER,
    mayBePerson: NEVER,
    stems: (form) => [form],
  },
  agreement: { formalAddress: false, mayHidePlural: () => false },
  naming: { citationForm: (_, words) => spell(words).toLowerCase(), repetitionKey: () => undefined },
  glossing: { isNeuter: () => false },
  wording: {
    minConfidence: 0.5,
    minorWords: /^(la|i)$/,
    keepsCapital: () => false,
    describe: (source) => ({ ...source, source, kind: "description", text: `la ${source.head.lemma}` }),
    withOwner: (owned) => owned,
    coordinate: (members) => ({ text: members.map(({ text }) => text).join(" e ") }),
    pronounFor: (_, { sex }) => (sex === "feminine" ? "lei" : "lui"),
    splices: ({ pronoun, label }) => [insertBefore(pronoun.head, label.text)],
  },
} satisfies LanguagePack);

const story = parse(
  ITALIAN,
  `La/DET/2:det sorella/NOUN/3:nsubj/Fem,Sing vide/VERB/0:root/3,Sing,Fin i/DET/5:det gatti/NOUN/3:obj/Masc,Plur ./PUNCT/3:punct |
   Sorrise/VERB/0:root/3,Sing,Fin ./PUNCT/1:punct`,
);

function resolved(resolver: ResolverName) {
  const analysis = { ...story, mentions: findMentions(story) };
  return followLinks(story, RESOLVERS[resolver].resolve(analysis, { explain: false, settings: {} }));
}

test("it is told from the others", () => {
  expect(["Il gatto della nonna non è qui.", "El gato de la abuela no está aquí."].map(detectLanguage)).toEqual([
    "it",
    "es",
  ]);
});

test("its abbreviations end no sentence", () => {
  const text = "Parla il dott. Rossi.";
  expect([segment(text, ITALIAN).length, segment(text, "es").length]).toEqual([1, 2]);
});

// Under Turkish agreement the nearest candidate, the plural _i gatti_, would do for a singular verb.
test.each(["proximity", "centering", "lappin-leass"] as const)("%s follows its agreement, names and words", (name) => {
  expect(toDocument(resolved(name))).toMatchObject({
    language: "it",
    pronouns: [{ text: "Sorrise", antecedent: { text: "La sorella" }, english: "she" }],
    entities: [{ name: "la sorella" }],
  });
});

test("it is rewritten in its own wording", () => {
  expect(rewrite(resolved("proximity")).text).toBe("La sorella vide i gatti. La sorella sorrise.");
  expect(rewrite(resolved("proximity"), { mode: "pronouns" }).text).toBe("La sorella vide i gatti. Lei sorrise.");
});

test.each(["supar", "hobbs"] as const)(
  "%s, which its paper made for another language, refuses it",
  async (resolver) => {
    await expect(createPipeline().resolve(story, { resolver })).rejects.toThrow(/does not resolve it text.*centering/);
  },
);

test("only languages/ and the papers' resolvers compare or look up a language's code", () => {
  const source = new URL("../../src/", import.meta.url);
  // The model is trained on particular languages.
  const allowed = /^(languages|resolve\/(supar|hobbs)|analyse\/model\/(labels|lemma-rules))\b/;
  const naming = readdirSync(source, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".ts") && !allowed.test(file))
    .filter((file) => /(==|\bcase|[[(]) ?"(es|tr)"|\b(es|tr): /.test(readFileSync(new URL(file, source), "utf8")));
  expect(naming).toEqual([]);
});
