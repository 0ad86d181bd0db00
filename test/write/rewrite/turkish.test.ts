import { describe, expect, it } from "vitest";
import { findMentions } from "../../../src/analyse/find-mentions.js";
import { zeroMention } from "../../../src/core/make-mention.js";
import { isNounPhrase, type Mention } from "../../../src/core/mention.js";
import type { Word } from "../../../src/core/syntax.js";
import { followLinks } from "../../../src/entities/follow-links.js";
import { type Case, canInflect, inflect } from "../../../src/languages/tr/inflect.js";
import { type RewriteOptions, rewrite } from "../../../src/write/rewrite/rewrite.js";
import { linked } from "../../helpers/linked.js";
import { parse } from "../../helpers/parse.js";
import { SELIM, verb } from "./sentences.js";

describe("inflection", () => {
  const CASES: Case[] = ["Gen", "Acc", "Dat", "Loc", "Abl", "Ins"];
  it.each([
    ["Ahmet", "Ahmet'in Ahmet'i Ahmet'e Ahmet'te Ahmet'ten Ahmet'le"],
    ["Ayşe", "Ayşe'nin Ayşe'yi Ayşe'ye Ayşe'de Ayşe'den Ayşe'yle"],
    ["Ufuk", "Ufuk'un Ufuk'u Ufuk'a Ufuk'ta Ufuk'tan Ufuk'la"],
    ["kitap", "kitabın kitabı kitaba kitapta kitaptan kitapla"],
    ["oğul", "oğlun oğlu oğla oğulda oğuldan oğulla"],
    ["su", "suyun suyu suya suda sudan suyla"],
    ["o", "onun onu ona onda ondan onunla"],
  ])("%s", (text, forms) => expect(CASES.map((one) => inflect({ text }, one)).join(" ")).toBe(forms));

  it.each(
    `Kemal'in Gül'ün Işık'ın ABD'nin THY'nin NATO'nun TÜBİTAK'ın YÖK'ün Mary'nin George'un Trump'ın José'nin Max'ın
    çocuk:çocuğun grup:grubun renk:rengin saat:saatin kurt:kurdun at:atın hukuk:hukukun hak:hakkın psikolog:psikoloğun park:parkın`.split(
      /\s+/,
    ),
  )("%s", (pair) => {
    const [text = "", genitive = pair] = pair.includes(":") ? pair.split(":") : [pair.split("'")[0]];
    expect(inflect({ text }, "Gen")).toBe(genitive);
  });

  it("puts n after a possessive suffix", () => {
    const phrases = [{ text: "annesi", possessed: true }, { text: "Ankara Üniversitesi" }];
    expect(phrases.map((phrase) => inflect(phrase, "Dat"))).toEqual(["annesine", "Ankara Üniversitesi'ne"]);
  });

  it("follows the writer's suffix on a foreign name, and does not guess without one", () => {
    expect(inflect({ text: "Clarke", seenSuffix: "ın", apostrophe: "’" }, "Dat")).toBe("Clarke’a");
    expect(["Clarke", "Boeing 737", "Hatice"].map((text) => canInflect({ text }))).toEqual([false, false, true]);
  });
});

function second(notation: string, pronouns: string, options?: RewriteOptions): string {
  const parsed = parse("tr", `${SELIM} | ${notation}`);
  const answers = Object.fromEntries(pronouns.split(" ").map((pronoun) => [pronoun, "Selim"]));
  return rewrite(linked(parsed, answers), options).text.slice(parsed.sentences[1]?.start);
}
const I = (spelling: string) => `${spelling}/VERB/0:root/1,Sing,Fin`;
const FACE = `Yüzünü=yüz/NOUN/2:obj/Acc,psor3 ${verb("yıkadı=yıka")}`;
const MOTHER = `Annesini=anne/NOUN/2:obj/Acc,psor3 ${I("gördüm")}`;

describe("names", () => {
  it.each([
    ["Selim yüzünü yıkadı", FACE, "Yüzünü yıkadı"],
    ["Selim ışığı açtı", `Işığı/NOUN/2:obj/Acc ${verb("açtı")}`, "açtı"],
    ["Ama Selim gelmedi", `Ama/CCONJ/2:cc ${verb("gelmedi")}`, "gelmedi"],
    ["Selim, Ali gelince kalktı", `Ali/PROPN/2:nsubj gelince/VERB/3:advcl/Conv ${verb("kalktı")}`, "kalktı"],
    [
      '"Geldim," dedi Selim',
      `"/PUNCT/2:punct Geldim/VERB/5:ccomp/1,Sing,Fin ,/PUNCT/2:punct "/PUNCT/2:punct ${verb("dedi=de")}`,
      "dedi",
    ],
    ["Selim'in annesini gördüm", MOTHER, "Annesini"],
    [
      "Selim'in eve geldiğini duydum",
      `Eve/NOUN/2:obl/Dat geldiğini/VERB/3:ccomp/Part,Acc,psor3 ${I("duydum")}`,
      "geldiğini",
    ],
    ["Selim'in aldığı kitabı okudum", `Aldığı/VERB/2:acl/Part,psor3 kitabı/NOUN/3:obj/Acc ${I("okudum")}`, "Aldığı"],
    ["Selim'in gelmesi için bekledim", `Gelmesi/VERB/3:advcl/Vnoun,psor3 için/ADP/1:case ${I("bekledim")}`, "Gelmesi"],
    ["Selim geldiğinde uyuyordum", `Geldiğinde/VERB/2:advcl/Part,Loc,psor3 ${I("uyuyordum")}`, "Geldiğinde"],
    [
      "Selim bilmediği için anlattım",
      `Bilmediği/VERB/3:advcl/Part,psor3 için/ADP/1:case ${I("anlattım")}`,
      "Bilmediği",
    ],
    [
      "Selim'in hasta olduğunu duydum",
      `Hasta/ADJ/3:ccomp olduğunu/VERB/3:ccomp/Part,Acc,psor3 ${I("duydum")}`,
      "olduğunu",
    ],
    ["Selim'e baktım", `Ona/PRON/2:obl/Dat ${I("baktım")}`, "Ona"],
    ["Selim de geldi", `O/PRON/3:nsubj/Nom da/PART/1:advmod:emph ${verb("geldi")}`, "O"],
    [
      "Bunu yalnız Selim için aldım",
      `Bunu/PRON/5:obj yalnız/ADV/5:advmod onun/PRON/5:obl/Gen için/ADP/3:case ${I("aldım")}`,
      "onun",
    ],
    ["Müdür, Selim'e baktı", `Müdür/NOUN/3:nsubj/Nom ona/PRON/3:obl/Dat ${verb("baktı")}`, "ona"],
    ["Polis, Selim'in evini aradı", `Polis/NOUN/3:nsubj/Nom evini=ev/NOUN/3:obj/Acc,psor3 ${verb("aradı")}`, "evini"],
    [
      "Selim'in ateşi var, yatıyor",
      `Ateşi=ateş/NOUN/2:nsubj/Nom,psor3 var/ADJ/4:advcl ,/PUNCT/2:punct ${verb("yatıyor")}`,
      "Ateşi yatıyor",
    ],
    ["Selim kalktı ve gitti", `${verb("Kalktı", "3:advcl")} ve/CCONJ/3:cc ${verb("gitti")}`, "Kalktı gitti"],
    ["Okul çantasını buldum", `Okul/NOUN/3:obl/Nom çantasını=çanta/NOUN/3:obj/Acc,psor3 ${I("buldum")}`, "çantasını"],
    [
      '"Gelirim," diye söz verdi Selim',
      `"/PUNCT/2:punct Gelirim/VERB/7:ccomp/1,Sing,Fin ,/PUNCT/2:punct "/PUNCT/2:punct diye/SCONJ/2:mark söz/NOUN/7:obj/Nom ${verb("verdi=ver")}`,
      "verdi",
    ],
    [
      'Selim "Sefiller" romanını okudu',
      `"/PUNCT/2:punct Sefiller/PROPN/4:nmod "/PUNCT/2:punct romanını=roman/NOUN/5:obj/Acc,psor3 ${verb("okudu")}`,
      "okudu",
    ],
    ["Selim'e yazdım", `Kendisine=kendi/PRON/2:obl/Dat,Reflex,psor3 ${I("yazdım")}`, "Kendisine"],
    ["Ondan sonra uyudum", `Ondan/PRON/3:obl/Abl sonra/ADP/1:case ${I("uyudum")}`, "Ondan"],
    ["Kendini gördü", `Kendini/PRON/2:obj/Acc gördü/VERB/0:root/2,Sing,Fin`, "Kendini"],
  ])("%s", (expected, notation, pronouns) => expect(second(notation, pronouns)).toBe(expected));

  it("is not stopped by a first person that a resolver gave the same name", () => {
    expect(second(MOTHER, "Annesini gördüm")).toBe("Selim'in annesini gördüm");
  });

  it("puts an owner before the whole of a compound", () => {
    const parsed = parse(
      "tr",
      `${SELIM} | Kız/NOUN/2:compound/Nom kardeşi=kardeş/NOUN/3:nsubj/Nom,psor3 ${verb("geldi")}`,
    );
    const [antecedent, sister] = findMentions(parsed).filter(isNounPhrase) as [Mention, Mention];
    const { sentence } = sister;
    const pronoun = zeroMention(sentence, sentence.words[1] as Word, "possessor", {
      person: 3,
      number: null,
      gender: null,
    });
    const links = [{ pronoun, antecedent, confidence: 1, alternatives: [] }];
    const { text } = rewrite(followLinks(parsed, { mentions: [antecedent, pronoun], links }));
    expect(text).toMatch(/\. Selim'in kız kardeşi geldi$/);
  });

  it("parts two names with a comma", () => {
    const parsed = parse("tr", `${SELIM} | ${SELIM.replace("Selim", "Ece")} | Ona/PRON/2:obl/Dat ${verb("baktı")}`);
    expect(rewrite(linked(parsed, { Ona: "Ece", baktı: "Selim" })).text).toMatch(/\. Selim, Ece'ye baktı$/);
  });

  it("inflects a description from its dictionary form, with its owner", () => {
    const first = `Selim/PROPN/3:nsubj/Nom annesini=anne/NOUN/3:obj/Acc,psor3 ${verb("aradı")} ./PUNCT/3:punct`;
    const parsed = parse("tr", `${first} | Ona/PRON/2:obl/Dat ${I("baktım")}`);
    expect(rewrite(linked(parsed, { annesini: "Selim", Ona: "annesini" })).text).toMatch(/Selim'in annesine baktım$/);
  });
});

it("restores a pronoun, but not one that the subject binds", () => {
  expect(second(MOTHER, "Annesini", { mode: "pronouns" })).toBe("Onun annesini gördüm");
  expect(second(FACE, "Yüzünü yıkadı", { mode: "pronouns" })).toBe("O, yüzünü yıkadı");
});

it("puts no subject before a noun that the text has just used for a person", () => {
  const came = `Yaşlı/ADJ/2:amod eşiyle=eş/NOUN/3:obl/Ins ${verb("geldi")}`;
  const rewritten = (first: string) => rewrite(linked(parse("tr", `${first} | ${came}`), { geldi: "Selim" })).text;
  expect(rewritten(SELIM)).toMatch(/Selim yaşlı eşiyle geldi$/);
  expect(rewritten(`${SELIM} | ${SELIM.replace("Selim/PROPN", "Yaşlı/NOUN")}`)).toMatch(/\. Yaşlı eşiyle geldi$/);
});
