import { describe, expect, test } from "vitest";
import { findMentions } from "../../../src/analyse/find-mentions.js";
import { UNCALIBRATED } from "../../../src/analyse/model/calibration.js";
import { isNounPhrase } from "../../../src/core/mention.js";
import type { Language } from "../../../src/core/syntax.js";
import { followLinks } from "../../../src/entities/follow-links.js";
import { hobbs, hobbsRanked } from "../../../src/resolve/hobbs/hobbs.js";
import { toDocument } from "../../../src/write/to-document.js";
import { parse } from "../../helpers/parse.js";
import { answers } from "./answers.js";

/** A linker that gives each pronoun these probabilities. */
function linkedBy(mentions, probability) {
  const pointers = mentions.map((mention) => {
    const isPhrase = isNounPhrase(mention);
    const options = mentions
      .map((other, target) => ({
        target,
        probability: isPhrase || !isNounPhrase(other) ? 0 : probability(mention, other),
      }))
      .filter((option) => option.probability > 0);
    return { mention, isPhrase, certainty: 1, options, none: Number(isPhrase), kinds: [] };
  });
  return { pointers, calibration: UNCALIBRATED };
}

function resolve(language: Language, notation: string, probability?) {
  const parsed = parse(language, notation);
  const analysis = { ...parsed, mentions: findMentions(parsed) };
  const resolution = (probability ? hobbsRanked : hobbs).resolve(analysis, {
    explain: true,
    settings: {},
    linked: probability && linkedBy(analysis.mentions, probability),
  });
  return toDocument(followLinks(parsed, resolution));
}

/** Each pronoun's antecedent, without the alternatives. */
const firsts = (language: Language, notation: string) =>
  answers(resolve(language, notation)).map((answer) => answer.split(",")[0]);

const verb = (form: string, rest = "0:root", number = "Sing") => `${form}/VERB/${rest}/3,${number},Fin`;
const SMITH = "Mr./PROPN/gördü:nsubj/Nom Smith/PROPN/1:flat/Nom";
const THE_DRIVER = "bir/DET/şoförü:det şoförü=şoför/NOUN/gördü:obj/Acc";
const A_DRIVER = "bir/DET/şoför:det şoför/NOUN/gördü:obj/Nom";
const TRUCK = "kamyonunda=kamyon/NOUN/gördü:obl/Loc,psor3,psorSing";
const ONUN = "onun=o/PRON/kamyonunda:nmod:poss/Gen";
const MOTHER = "annesini=anne/NOUN/sever:obj/Acc,psor3,psorSing";
const AHMET = "Ahmet/PROPN/sever:nsubj/Nom";
const AYSE_CAME = `Ayşe/PROPN/2:nsubj/Nom ${verb("geldi")} |`;

describe("the paper's sentences from a dependency parse", () => {
  test.each([
    [`${SMITH} ${THE_DRIVER} ${ONUN} ${TRUCK} ${verb("gördü")}`, "onun → şoförü, Ayşe"],
    [`${SMITH} ${THE_DRIVER} ${TRUCK} ${verb("gördü")}`, "∅ kamyonunda → Mr. Smith, şoförü, Ayşe"],
    [`${SMITH} ${ONUN} ${TRUCK} ${A_DRIVER} ${verb("gördü")}`, "onun → Ayşe"],
    [`${SMITH} ${TRUCK} ${A_DRIVER} ${verb("gördü")}`, "∅ kamyonunda → Mr. Smith"],
    [`${AHMET} ${MOTHER} ${verb("sever")}`, "∅ annesini → Ahmet"],
    [`${AHMET} kendi/PRON/3:nmod:poss ${MOTHER} ${verb("sever")}`, "kendi → Ahmet"],
    [`${AHMET} onun=o/PRON/3:nmod:poss/Gen ${MOTHER} ${verb("sever")}`, "onun → Ayşe"],
    [`Onun=o/PRON/2:nmod/Gen ${MOTHER} ${verb("sever")} ${AHMET}`, "Onun → Ayşe"],
  ])("%#", (sentence, answer) => expect(answers(resolve("tr", `${AYSE_CAME} ${sentence}`))).toEqual([answer]));
});

describe("Turkish additions", () => {
  const CHILDREN_CAME = `Çocuklar=çocuk/NOUN/2:nsubj/Nom,Plur ${verb("geldi")} |`;

  test.each([
    ["a dropped subject", `${AYSE_CAME} ${verb("Oturdu")}`, ["∅ Oturdu → Ayşe"]],
    ["a plural verb", `${CHILDREN_CAME} ${AYSE_CAME} ${verb("Güldüler", "0:root", "Plur")}`, ["∅ Güldüler → Çocuklar"]],
    ["a plural subject with a singular verb", `${CHILDREN_CAME} ${verb("Güldü")}`, ["∅ Güldü → Çocuklar"]],
    [
      "a plural in another case",
      `${CHILDREN_CAME} ${AYSE_CAME} Ali/PROPN/3:nsubj/Nom onlara/PRON/3:obl/Dat ${verb("baktı")}`,
      ["onlara → Çocuklar"],
    ],
    [
      "a dative is not the object beside it",
      `${AYSE_CAME} Ali/PROPN/4:nsubj/Nom kitabı/NOUN/4:obj/Acc ona/PRON/4:obl/Dat ${verb("verdi")}`,
      ["ona → Ayşe"],
    ],
    ["a subject after the verb", `${AYSE_CAME} ${MOTHER} ${verb("sever")} ${AHMET}`, ["∅ annesini → Ahmet"]],
    [
      "kendisi with no subject to bind it",
      `${AYSE_CAME} Kendisi/PRON/2:nsubj/Nom ${verb("güldü")}`,
      ["Kendisi → Ayşe"],
    ],
    [
      "an earlier clause",
      `Ali/PROPN/2:nsubj/Nom gelince/VERB/5:advcl/Conv Ayşe/PROPN/5:nsubj/Nom onu/PRON/5:obj/Acc ${verb("gördü")}`,
      ["onu → Ali"],
    ],
    [
      "the subject of the main clause",
      `${AYSE_CAME} Geldiğinde/VERB/3:advcl/Part,Loc,psor3,psorSing Ali/PROPN/3:nsubj/Nom ${verb("güldü")}`,
      ["∅ Geldiğinde → Ali"],
    ],
    [
      "an object is not the dropped subject",
      `Ali/PROPN/3:nsubj/Nom Ayşe'yi=Ayşe/PROPN/3:obj/Acc ${verb("gördü")} | Onu/PRON/2:obj/Acc ${verb("öptü")}`,
      ["Onu → Ayşe'yi", "∅ öptü → Ali"],
    ],
    [
      "the noun of a relative clause",
      `${AYSE_CAME} Annesini/NOUN/2:obj/Acc,psor3,psorSing seven/VERB/3:acl/Part kız/NOUN/4:nsubj/Nom ${verb("güldü")}`,
      ["∅ Annesini → kız"],
    ],
    [
      "the last of two main clauses",
      `Ali/PROPN/2:nsubj/Nom ${verb("gitti")} ama/CCONJ/5:cc Ayşe/PROPN/5:nsubj/Nom ${verb("kaldı", "2:conj")} | ${verb("Ağladı")}`,
      ["∅ Ağladı → Ayşe"],
    ],
    [
      "the narrator's pronoun passes over a quotation",
      `${AYSE_CAME} " Ali/PROPN/3:nsubj/Nom ${verb("gitti")} " | ${verb("Oturdu")}`,
      ["∅ Oturdu → Ayşe"],
    ],
    [
      "things do not speak",
      `${AYSE_CAME} Kapı/NOUN/2:nsubj/Nom ${verb("kapandı")} | ${verb("Bağırdı=bağır")}`,
      ["∅ Bağırdı → Ayşe"],
    ],
    [
      "a thing that is the subject stays the topic",
      `${AYSE_CAME} Kapı/NOUN/2:nsubj/Nom ${verb("kapandı")} | ${verb("Gıcırdadı")}`,
      ["∅ Gıcırdadı → Kapı"],
    ],
    [
      "a subject that the parser took for a modifier",
      `${AYSE_CAME} Ali/PROPN/kamyonunda:nmod/Nom ${ONUN} ${TRUCK} ${A_DRIVER} ${verb("gördü")}`,
      ["onun → Ayşe", "∅ gördü → Ali"],
    ],
    [
      "an accusative that the tagger missed",
      `${SMITH} bir/DET/4:det şoförü=şoför/NOUN/gördü:obj/Nom ${ONUN} ${TRUCK} ${verb("gördü")}`,
      ["onun → şoförü"],
    ],
  ])("%s", (_, notation, expected) => expect(firsts("tr", notation)).toEqual(expected));
});

describe("Spanish", () => {
  const PEDRO_SAW_ANA = `Pedro/PROPN/2:nsubj/Masc,Sing ${verb("vio")} a/ADP/4:case Ana/PROPN/2:obj/Fem,Sing`;
  const IN_HIS_TRUCK = (preposition: string) =>
    `Pedro/PROPN/2:nsubj ${verb("vio")} un/DET/4:det chófer/NOUN/2:obj/Masc,Sing ${preposition}/ADP/7:case
     su/DET/7:det/Poss,3,Prs camión/NOUN/4:nmod/Masc,Sing`;

  test.each([
    [`${PEDRO_SAW_ANA} | ${verb("Sonrió")}`, ["∅ Sonrió → Pedro, Ana"]],
    [`${PEDRO_SAW_ANA} | Estaba=estar/AUX/2:cop/3,Sing,Fin guapa=guapo/ADJ/0:root/Fem,Sing`, ["∅ Estaba → Ana"]],
    [`${PEDRO_SAW_ANA} | Le/PRON/2:iobj/3,Sing,Dat,Prs ${verb("habló")}`, ["Le → Ana", "∅ habló → Pedro, Ana"]],
    [IN_HIS_TRUCK("en"), ["su → chófer, Pedro"]],
    [IN_HIS_TRUCK("de"), ["su → Pedro"]],
    [
      `Pedro/PROPN/2:nsubj ${verb("leyó")} el/DET/4:det libro/NOUN/2:obj/Masc,Sing que/PRON/6:obj/Rel ${verb("compró", "4:acl")}`,
      ["∅ compró → Pedro"],
    ],
  ])("%#", (notation, expected) => expect(answers(resolve("es", notation))).toEqual(expected));
});

describe("hobbs-ranked", () => {
  const notation = `${AYSE_CAME} ${SMITH} ${THE_DRIVER} ${ONUN} ${TRUCK} ${verb("gördü")}`;
  const probabilities: Record<string, number> = { "Mr.": 0.6, Ayşe: 0.3, şoförü: 0.1 };

  test("takes the likeliest of Hobbs's proposals, and nothing that he rules out", () => {
    const document = resolve("tr", notation, (_, { head }) => probabilities[head.form] ?? 0);
    expect(answers(document)).toEqual(["onun → Ayşe, şoförü"]);
    expect(document.pronouns).toMatchObject([
      { confidence: 0.3, alternatives: [{ confidence: 0.1 }], explanation: { resolver: "hobbs-ranked" } },
    ]);
  });

  test("keeps Hobbs's order in a tie", () =>
    expect(answers(resolve("tr", notation, () => 0))).toEqual(["onun → şoförü, Ayşe"]));
});
