import { describe, expect, it } from "vitest";
import { findMentions } from "../../../src/analyse/find-mentions.js";
import { followLinks } from "../../../src/entities/follow-links.js";
import { type RewriteOptions, rewrite } from "../../../src/write/rewrite/rewrite.js";
import { linked } from "../../helpers/linked.js";
import { parse } from "../../helpers/parse.js";
import { ANA, MAYOR, verb } from "./sentences.js";

/** The second sentence, rewritten with each of `pronouns` linked to the first sentence's subject. */
function after(first: string, second: string, pronouns: string, options?: RewriteOptions): string {
  const parsed = parse("es", `${first} | ${second}`);
  const subject = parsed.text.slice(0, parsed.text.indexOf(" llegó"));
  const answers = Object.fromEntries(pronouns.split(" ").map((pronoun) => [pronoun, subject]));
  return rewrite(linked(parsed, answers), options).text.slice(parsed.sentences[1]?.start);
}
const ISABEL = ANA.replace("Ana", "Isabel");
const TABLE = `La/DET/2:det/Fem,Sing mesa/NOUN/3:nsubj/Fem,Sing ${verb("llegó=llegar")} ./PUNCT/3:punct`;
const I = (spelling: string) => `${spelling}/VERB/0:root/1,Sing,Fin`;

describe("a dropped subject", () => {
  it.each([
    ["Ana no lo sabía", ANA, `No/ADV/3:advmod lo/PRON/3:obj ${verb("sabía=saber")}`, "sabía"],
    ["El alcalde ya no vino", MAYOR, `Ya/ADV/3:advmod no/ADV/3:advmod ${verb("vino=venir")}`, "vino"],
    ["Ayer Ana me las pidió", ANA, `Ayer/ADV/4:advmod me/PRON/4:iobj las/DET/4:obj ${verb("pidió=pedir")}`, "pidió"],
    ["¿El alcalde vino?", MAYOR, `¿/PUNCT/2:punct ${verb("Vino=venir")} ?/PUNCT/2:punct`, "Vino"],
    [
      "¿Qué ha hecho Ana?",
      ANA,
      "¿/PUNCT/4:punct Qué/PRON/4:obj ha=haber/AUX/4:aux/3,Sing,Fin hecho=hacer/VERB/0:root/Part ?/PUNCT/4:punct",
      "ha",
    ],
    [
      "— Voy — dijo Ana",
      ANA,
      `—/PUNCT/2:punct Voy=ir/VERB/4:ccomp/1,Sing,Fin —/PUNCT/2:punct ${verb("dijo=decir")}`,
      "dijo",
    ],
    ["Salí e Isabel volvió", ISABEL, `${I("Salí=salir")} y/CCONJ/3:cc ${verb("volvió=volver", "1:conj")}`, "volvió"],
    ["Salí y Ana insistió", ANA, `${I("Salí=salir")} e/CCONJ/3:cc ${verb("insistió=insistir", "1:conj")}`, "insistió"],
    ["Si bien Ana vino", ANA, `Si/SCONJ/3:mark bien/ADV/1:fixed ${verb("vino=venir")}`, "vino"],
    ["2. El alcalde firmará", MAYOR, `2./NUM/2:dep ${verb("Firmará=firmar")}`, "Firmará"],
    [
      "Ana gritó, lloró",
      ANA,
      `Gritó=gritar/VERB/3:advcl/3,Sing,Fin,Ind ,/PUNCT/1:punct ${verb("lloró=llorar")}`,
      "Gritó lloró",
    ],
    [
      "Ana ni come ni duerme",
      ANA,
      `Ni/CCONJ/2:cc ${verb("come=comer")} ni/CCONJ/4:cc ${verb("duerme=dormir", "2:conj")}`,
      "come duerme",
    ],
    ["ANA NO VINO", ANA, `NO/ADV/2:advmod ${verb("VINO=venir")}`, "VINO"],
    [
      "Cuando entró, Ana sonrió",
      ANA,
      `Cuando/SCONJ/2:mark ${verb("entró=entrar", "4:advcl")} ,/PUNCT/2:punct ${verb("sonrió=sonreír")}`,
      "entró sonrió",
    ],
    ["Ana abrió su libro", ANA, `${verb("Abrió=abrir")} su/DET/3:det/Poss libro/NOUN/1:obj/Masc,Sing`, "Abrió su"],
  ])("%s", (expected, first, second, pronouns) => expect(after(first, second, pronouns)).toBe(expected));
});

describe("an overt pronoun", () => {
  const su = (noun: string) => `su/DET/${noun}:det/Poss`;
  it.each([
    [
      "El libro rojo de Ana cayó",
      ANA,
      `Su/DET/2:det/Poss libro/NOUN/4:nsubj/Masc,Sing rojo/ADJ/2:amod ${verb("cayó=caer")}`,
      "Su",
    ],
    [
      "Hablé del perro del alcalde",
      MAYOR,
      `${I("Hablé=hablar")} de/ADP/4:case ${su("perro")} perro/NOUN/1:obl/Masc,Sing`,
      "su",
    ],
    ["Vi el alma de Ana", ANA, `${I("Vi=ver")} ${su("alma")} alma/NOUN/1:obj/Fem,Sing`, "su"],
    ["Hablé del alcalde", MAYOR, `${I("Hablé=hablar")} de/ADP/3:case él/PRON/1:obl`, "él"],
    ["Le dije a Ana eso", ANA, `Le/PRON/2:obl:arg ${I("dije=decir")} eso/PRON/2:obj`, "Le"],
    [
      "Al alcalde le gusta el cine",
      MAYOR,
      `Le/PRON/2:obl:arg ${verb("gusta=gustar")} el/DET/4:det cine/NOUN/2:nsubj`,
      "Le",
    ],
    ["Le puse a Ana una vacuna", ANA, `Le/PRON/2:obl:arg ${I("puse=poner")} una/DET/4:det vacuna/NOUN/2:obj`, "Le"],
    ["Te dejo la mesa", TABLE, `Te/PRON/3:iobj la/PRON/3:obj ${I("dejo=dejar")}`, "la"],
    ["Vi a Ana", ANA, `La/PRON/2:obj ${I("vi=ver")}`, "La"],
    ["Vendí la mesa", TABLE, `La/PRON/2:obj ${I("vendí=vender")}`, "La"],
    ["Quiero ver a Ana", ANA, `La/PRON/3:obj ${I("quiero=querer")} ver/VERB/2:xcomp/Inf`, "La"],
    ["Quise saludar a Ana", ANA, `${I("Quise=querer")} saludar/VERB/1:xcomp/Inf +la/PRON/2:obj`, "la"],
  ])("%s", (expected, first, second, pronouns) => expect(after(first, second, pronouns)).toBe(expected));
});

describe("is left alone", () => {
  it.each([
    ["Hablé a su vez", `${I("Hablé=hablar")} a/ADP/4:case su/DET/4:det/Poss vez/NOUN/1:obl/Fem,Sing`, "su"],
    [
      "Vi a su hermano Luis",
      `${I("Vi=ver")} a/ADP/4:case su/DET/4:det/Poss hermano/NOUN/1:obj/Masc,Sing Luis/PROPN/4:appos`,
      "su",
    ],
    ["Se la presenté", `Se/PRON/3:iobj/Dat la/PRON/3:obj ${I("presenté=presentar")}`, "la"],
    ["Le vi", `Le/PRON/2:obj ${I("vi=ver")}`, "Le"],
    ["Ella misma vino", `Ella/PRON/3:nsubj misma/ADJ/1:amod ${verb("vino=venir")}`, "Ella"],
    ["Vinieron", "Vinieron=venir/VERB/0:root/3,Plur,Fin", "Vinieron"],
    ["Estaba cansado", "Estaba=estar/AUX/2:cop/3,Sing,Fin cansado/ADJ/0:root/Masc,Sing", "Estaba"],
    ["Vine", I("Vine=venir"), "Vine"],
    ["Usted vino", `Usted/PRON/2:nsubj ${verb("vino=venir")}`, "Usted"],
    ["Hacía un año", `${verb("Hacía=hacer")} un/DET/3:det año/NOUN/1:obj`, "Hacía"],
  ])("%s", (expected, second, pronouns) => expect(after(ANA, second, pronouns)).toBe(expected));
});

it("names a subject and an object around one verb", () => {
  const parsed = parse("es", `${MAYOR} | ${ANA} | La/PRON/2:obj ${verb("vio=ver")}`);
  const { text } = rewrite(linked(parsed, { vio: "Un alcalde que cojeaba", La: "Ana" }));
  expect(text).toMatch(/\. El alcalde vio a Ana$/);
});

it("restores the pronoun of a person, and none for a thing", () => {
  const tired = "Estaba=estar/AUX/2:cop/3,Sing,Fin lista/ADJ/0:root/Fem,Sing";
  expect([ANA, TABLE].map((first) => after(first, tired, "Estaba", { mode: "pronouns" }))).toEqual([
    "Ella estaba lista",
    "Estaba lista",
  ]);
});

it.each([
  ["Ana volvió", []],
  ["La jueza volvió", [TABLE]],
])("a description gives way to a name only when that is near: %s", (expected, between) => {
  const judge = TABLE.replace("mesa", "jueza");
  const parsed = parse("es", [ANA, ...between, judge, verb("Volvió=volver")].join(" | "));
  const mentions = findMentions(parsed);
  const [antecedent, pronoun] = mentions.slice(-2);
  const links = [{ pronoun, antecedent, confidence: 1, alternatives: [] }];
  const chains = [[mentions[0], antecedent, pronoun], ...mentions.slice(1, -2).map((mention) => [mention])];
  const { text } = rewrite(followLinks(parsed, { mentions, links, chains }));
  expect(text.slice(parsed.sentences.at(-1)?.start)).toBe(expected);
});
