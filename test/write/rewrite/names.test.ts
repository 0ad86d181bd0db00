import { describe, expect, it } from "vitest";
import type { ResolvedText } from "../../../src/core/resolved.js";
import type { Language } from "../../../src/core/syntax.js";
import { readProse } from "../../../src/read/read-prose.js";
import { type RewriteOptions, rewrite } from "../../../src/write/rewrite/rewrite.js";
import { linked, oneEntity, withParts } from "../../helpers/linked.js";
import { parse } from "../../helpers/parse.js";
import { ANA, SELIM, verb } from "./sentences.js";

const STOP = "./PUNCT/1:punct";
const last = (resolved: ResolvedText, options?: RewriteOptions) =>
  rewrite(resolved, options).text.slice(resolved.sentences.at(-1)?.start);
const rewritten = (language: Language, sentences: string[], answers: Record<string, string>) =>
  last(linked(parse(language, sentences.join(` ${STOP} | `)), answers));

describe("a Spanish name keeps its title", () => {
  it.each([
    ["Don Blas", "Don/NOUN/llegó:nsubj Blas/PROPN/1:appos", "Don Blas"],
    ["Doña Remigia", "Doña/PROPN/llegó:nsubj Remigia/NOUN/1:flat", "Doña Remigia"],
    ["Sor Clara", "Sor/NOUN/llegó:nsubj Clara/ADJ/1:amod", "Sor Clara"],
    ["La señora Prado", "La/DET/2:det/Fem señora/NOUN/llegó:nsubj Prado/NOUN/2:nmod", "La señora Prado"],
    ["La coronel Vega", "La/DET/2:det/Fem coronel/NOUN/llegó:nsubj Vega/PROPN/2:appos", "La coronel Vega"],
    ["La Dra. Mora", "Dra./PROPN/llegó:nsubj Mora/PROPN/1:flat", "Dra. Mora"],
    ["El río Ebro", "El/DET/2:det/Masc río/NOUN/llegó:nsubj Ebro/PROPN/2:appos", "El río Ebro"],
    ["Luis", "Mi/DET/2:det hermano/NOUN/llegó:nsubj Luis/PROPN/2:appos", "Mi hermano Luis"],
    ["Paloma", "Paloma/NOUN/llegó:nsubj/Fem,Sing", "Paloma"],
    ["Canela", "Canela/NOUN/llegó:nsubj/Fem,Sing", "Canela"],
    ["La paloma", "La/DET/2:det/Fem paloma/NOUN/llegó:nsubj/Fem,Sing", "La paloma"],
  ])("%s", (name, subject, phrase) => {
    const sentences = [`${subject} ${verb("llegó=llegar")}`, verb("Volvió=volver")];
    expect(rewritten("es", sentences, { Volvió: phrase })).toBe(`${name} volvió`);
  });
});

describe("a Turkish name is whole", () => {
  const CALLED = "aradım=ara/VERB/0:root/1,Sing,Fin";
  const LOOKED = "Ona/PRON/2:obl/Dat baktım/VERB/0:root/1,Sing,Fin";
  it.each([
    ["Kemal Bey'e", `Kemal/PROPN/3:nsubj/Nom Bey'i=Bey/PROPN/3:obj/Acc ${CALLED}`, "Bey'i"],
    ["Kemal Bey'e", `Kemal/PROPN/3:nsubj/Nom Bey'i=bey/NOUN/3:obj/Acc ${CALLED}`, "Kemal"],
    ["Müdür Hanım'a", `Müdür/NOUN/3:nsubj/Nom Hanım'ı=hanım/NOUN/3:obj/Acc ${CALLED}`, "Hanım'ı"],
    ["Emine teyzeye", `Emine/PROPN/2:nmod/Nom teyzeyi=teyze/NOUN/3:obj/Acc ${CALLED}`, "Emine teyzeyi"],
    ["Hizmet Alan'a", `Hizmet/NOUN/3:obl/Nom Alan/PROPN/3:nsubj/Nom ${verb("öder=öde")}`, "Alan"],
    ["Bulut'a", `Bulut/NOUN/2:nsubj/Nom ${verb("güldü=gül")}`, "Bulut"],
    ["Nehir'e", `Nehir/NOUN/3:nsubj/Nom eve/NOUN/3:obl/Dat ${verb("geldi=gel")}`, "Nehir"],
    ["Ona", `Bulut/NOUN/2:nsubj/Nom ${verb("belirdi=belir")}`, "Bulut"],
    ["Terziye", `Terzi/PROPN/2:nsubj/Nom ${verb("güldü=gül")}`, "Terzi"],
    ["Gelinliğe", `Gelinliğin=gelin/NOUN/2:obj/Gen ${CALLED}`, "Gelinliğin"],
  ])("%s", (name, first, phrase) => expect(rewritten("tr", [first, LOOKED], { Ona: phrase })).toBe(`${name} baktım`));

  it("writes a word that may be a name where the two read the same", () => {
    const cloud = `Bulut/NOUN/2:nsubj/Nom ${verb("belirdi=belir")}`;
    expect(rewritten("tr", [cloud, verb("Büyüdü")], { Büyüdü: "Bulut" })).toBe("Bulut büyüdü");
  });

  it("takes it for a noun if the text has it in lower case", () => {
    const seen = `Bir/DET/2:det bulut/NOUN/3:obj/Nom ${CALLED}`;
    const cloud = `Bulut/NOUN/2:nsubj/Nom ${verb("belirdi=belir")}`;
    expect(rewritten("tr", [seen, cloud, LOOKED], { Ona: "Bulut" })).toBe("Buluta baktım");
  });
});

describe("an entity's usual name", () => {
  const GIRL = `La/DET/2:det/Fem niña/NOUN/3:nsubj/Fem,Sing ${verb("llegó=llegar")} ./PUNCT/3:punct`;
  const SIMILE = "Canto=cantar/VERB/0:root/1,Sing,Fin como/SCONJ/3:mark Nancy/PROPN/1:obl ./PUNCT/1:punct";
  const NANCY = ANA.replace("Ana", "Nancy");
  it.each([
    ["la niña", "La niña", [GIRL, SIMILE]],
    ["la niña", "La niña", [GIRL, GIRL, GIRL, GIRL, NANCY]],
    ["Ana", "Ana", [ANA, ANA, ANA, ANA, NANCY]],
    ["Nancy", "Nancy", [GIRL, NANCY]],
    ["Nancy", "Nancy", [NANCY, GIRL, GIRL, GIRL, GIRL, NANCY]],
  ])("is %s", (name, written, sentences) => {
    const resolved = oneEntity(parse("es", [...sentences, verb("Volvió=volver")].join(" | ")));
    expect([resolved.links.at(-1)?.chain.name, last(resolved)]).toEqual([name, `${written} volvió`]);
  });

  it("has its title", () => {
    const notation = `Kemal/PROPN/3:obl/Nom Bey/NOUN/3:nsubj/Nom ${verb("geldi")} ${STOP} | ${verb("Oturdu")}`;
    expect(linked(parse("tr", notation), { Oturdu: "Bey" }).links.at(-1)?.chain.name).toBe("Kemal Bey");
  });
});

describe("a group whose members are named apart", () => {
  const PLURAL = "VERB/0:root/3,Plur,Fin";
  const group = (language: Language, notation: string, members: string[]) =>
    withParts(parse(language, notation), members);
  const spanish = (sentence: string) =>
    group("es", `${ANA} | ${ANA.replace("Ana", "Isabel")} | ${sentence}`, ["Ana", "Isabel"]);

  it.each([
    ["Ana e Isabel cenaron", `Cenaron=cenar/${PLURAL}`],
    ["Vi a Ana e Isabel", "Las/PRON/2:obj vi=ver/VERB/0:root/1,Sing,Fin"],
    ["Cenó", verb("Cenó=cenar")],
  ])("%s", (expected, sentence) => expect(last(spanish(sentence))).toBe(expected));

  it.each([
    ["Selim ve Ece gittiler", `Gittiler/${PLURAL}`],
    ["Selim ve Ece'ye baktım", "Onlara/PRON/2:obl/Dat baktım/VERB/0:root/1,Sing,Fin"],
  ])("%s", (expected, sentence) => {
    const notation = `${SELIM} | ${SELIM.replace("Selim", "Ece")} | ${sentence}`;
    expect(last(group("tr", notation, ["Selim", "Ece"]))).toBe(expected);
  });

  it("is left alone where the sentence names a member", () => {
    const said = `Ana/PROPN/2:nsubj ${verb("dijo=decir")} que/SCONJ/4:mark cenaron=cenar/VERB/2:ccomp/3,Plur,Fin`;
    expect(last(spanish(said))).toBe("Ana dijo que cenaron");
  });
});

it("keeps one speaker's possessive out of another's lines", async () => {
  const turn = (speaker: string, rest: string) => `${speaker}/PROPN/3:dep :/PUNCT/1:punct ${rest}`;
  const first = turn("EVA", `${verb("Llegó=llegar")} mi/DET/5:det/Poss madre/NOUN/3:nsubj/Fem,Sing ${STOP}`);
  const reply = async (speaker: string) => {
    const parsed = parse("es", `${first} || ${turn(speaker, verb("Cenó=cenar"))}`);
    return rewrite(linked(parsed, { Cenó: "mi madre" }), {}, await readProse(parsed.text)).text;
  };
  expect(await reply("EVA")).toMatch(/EVA: Mi madre cenó$/);
  expect(await reply("LUIS")).toMatch(/LUIS: Cenó$/);
});
