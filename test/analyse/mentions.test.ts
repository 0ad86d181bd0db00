import { describe, expect, test } from "vitest";
import { findMentions } from "../../src/analyse/find-mentions.js";
import { isNounPhrase, isPronoun } from "../../src/core/mention.js";
import { quotationNumbers } from "../../src/core/quotations.js";
import { followLinks } from "../../src/entities/follow-links.js";
import { supar } from "../../src/resolve/supar/supar.js";
import { toCodepoints } from "../../src/write/codepoints.js";
import { toDocument } from "../../src/write/to-document.js";
import { parse } from "../helpers/parse.js";

function mentions(language, notation) {
  const parsed = parse(language, notation);
  return findMentions(parsed).map((mention) => `${mention.kind} ${parsed.text.slice(mention.start, mention.end)}`);
}

/** Links each pronoun, in order, to the mention whose head is named: a noun phrase if there is one. */
function resolved(language, notation, ...heads) {
  const parsed = parse(language, notation);
  const all = findMentions(parsed);
  const links = all.filter(isPronoun).map((pronoun, index) => {
    const named = all.filter(({ head }) => head.form === heads[index]);
    return { pronoun, antecedent: named.find(isNounPhrase) ?? named[0] ?? null, confidence: null, alternatives: [] };
  });
  return toDocument(followLinks(parsed, { mentions: all, links }));
}

const VERB = "VERB/0:root/3,Sing,Fin";

describe("mentions", () => {
  test.each([
    [`Llegó/${VERB} Ana/PROPN/1:nsubj`, ["name Ana"]],
    [`Llueve=llover/${VERB}`, []],
    [`Se/PRON/2:expl:impers/Reflex vive/${VERB}`, []],
    [`Se/PRON/2:expl:pv/Reflex vive=vivir/${VERB}`, []],
    [`Dice/${VERB} V./PROPN/1:nsubj`, ["personal V."]],
    [`Habló/${VERB} Carlos/PROPN/1:nsubj V./PROPN/2:flat`, ["name Carlos V."]],
    [`Se/PRON/3:expl:pv/Reflex lo/PRON/3:obj dio=dar/${VERB}`, ["personal Se", "personal lo", "zero dio"]],
    [`Se/PRON/3:expl:pv/Reflex lo/PRON/3:obj comió=comer/${VERB}`, ["personal lo", "zero comió"]],
    ["Había/AUX/2:aux/3,Sing,Fin llegado/VERB/0:root/Part", ["zero Había"]],
    [`Se/PRON/3:obl/Dat lo/PRON/3:obj dio/${VERB}`, ["personal Se", "personal lo", "zero dio"]],
    [`Vio/${VERB} a/ADP/4:case su/DET/4:det/Poss hijo/NOUN/1:obj`, ["zero Vio", "possessive su", "nominal su hijo"]],
    [`El/DET/2:det rey/NOUN/4:nsubj Carlos/PROPN/2:appos habló/${VERB}`, ["name El rey Carlos"]],
    [
      `Luis/PROPN/4:nsubj y/CCONJ/3:cc Eva/PROPN/1:conj hablan/${VERB}`,
      ["nominal Luis y Eva", "name Luis", "name Eva"],
    ],
  ])("in Spanish: %s", (notation, expected) => expect(mentions("es", notation)).toEqual(expected));

  test.each([
    [`Evine/NOUN/2:obl/Dat,psor3 gitti/${VERB}`, ["zero Evine", "nominal Evine", "zero gitti"]],
    ["Okul/NOUN/2:nmod:poss/Nom bahçesi/NOUN/0:root/Nom,psor3", ["nominal Okul", "nominal Okul bahçesi"]],
    ["Onun/PRON/2:nmod:poss/Gen evi/NOUN/0:root/Nom,psor3", ["possessive Onun", "nominal Onun evi"]],
    [`Geldiğini/VERB/2:ccomp/Part,Acc,psor3 duydu/${VERB} o/PRON/2:nsubj`, ["zero Geldiğini", "personal o"]],
  ])("in Turkish: %s", (notation, expected) => expect(mentions("tr", notation)).toEqual(expected));

  test.each([
    ["Estaba/AUX/2:cop/3,Sing,Fin cansada/ADJ/0:root/Fem", "feminine"],
    ["Es/AUX/3:cop/3,Sing,Fin un/DET/3:det/Masc genio/NOUN/0:root/Masc", null],
    ["Ha/AUX/2:aux/3,Sing,Fin llegado/VERB/0:root/Part,Masc", null],
  ])("the gender of the zero in %s is %s", (notation, gender) => {
    expect(resolved("es", notation).pronouns[0].gender).toBe(gender);
  });
});

describe("entities", () => {
  test("a chain of pronouns is followed to its noun phrase", () => {
    const document = resolved("es", `Eva/PROPN/2:nsubj vino/${VERB} | Comió/${VERB} | Salió/${VERB}`, "Eva", "Comió");
    expect(document.pronouns.map(({ antecedent }) => antecedent.text)).toEqual(["Eva", "Eva"]);
    expect(document.entities).toMatchObject([{ id: 0, name: "Eva", mentions: { length: 3 } }]);
  });

  test("a possessed noun is named after its owner, uninflected", () => {
    const turkish = `Zeynep/PROPN/3:nsubj babasını=baba/NOUN/3:obj/Acc,psor3 gördü/${VERB} | O/PRON/2:nsubj güldü/${VERB}`;
    expect(resolved("tr", turkish, "Zeynep", "babasını").entities[1].name).toBe("Zeynep'in babası");
    const spanish = `Eva/PROPN/2:nsubj perdió/${VERB} su/DET/4:det/Poss llave/NOUN/2:obj/Fem,Sing | Cayó/${VERB}`;
    expect(resolved("es", spanish, "Eva", "llave").entities[1].name).toBe("la llave de Eva");
  });

  test("names without a tree are told apart by all their words", () => {
    const parsed = parse(
      "es",
      "José/PROPN Aznar/PROPN habló/VERB//3,Sing,Fin | José/PROPN Bono/PROPN calló/VERB//3,Sing,Fin | Salió/VERB//3,Sing,Fin",
    );
    const resolution = supar.resolve({ ...parsed, mentions: [] }, { explain: false, settings: {} });
    expect(followLinks(parsed, resolution).chains.map(({ name }) => name)).toEqual(["José Bono"]);
  });

  test.each([
    `Teresa/PROPN/3:nsubj pálida/PROPN/1:flat calló/${VERB}`,
    `Teresa/PROPN/4:nsubj —/PUNCT/3:punct Ve/PROPN/1:flat calló/${VERB}`,
  ])("an entity is not named after a misparsed name: %s", (misparsed) => {
    const plain = ` | Teresa/PROPN/2:nsubj entró/${VERB}`;
    const notation = `${misparsed}${plain.repeat(2)}`;
    expect(resolved("es", notation).entities.map(({ name }) => name)).toEqual(["Teresa"]);
  });

  test("a group lists its members", () => {
    const notation = `Luis/PROPN/4:nsubj y/CCONJ/3:cc Eva/PROPN/1:conj hablan/${VERB} | Ríen/VERB/0:root/3,Plur,Fin`;
    const { entities } = resolved("es", notation, "Luis");
    expect(entities[0].parts.map((id) => entities[id].name)).toEqual(["Luis", "Eva"]);
  });

  test("without the model, usted and a command in its person are formal", () => {
    const notation = `Usted/PRON/2:nsubj manda/${VERB} | Pase/${VERB},Mood=Imp | Vino/${VERB}`;
    expect(resolved("es", notation, "", "Usted").pronouns.map(({ formal }) => formal)).toEqual([true, true, undefined]);
  });
});

test("a narrator's aside is not speech", () => {
  const { sentences } = parse("es", "— Ven — dijo Ana — , corre || Salió");
  const numberOf = quotationNumbers(sentences);
  const spoken = sentences.flatMap((sentence) => sentence.words.filter((word) => numberOf(sentence, word) > 0));
  expect(spoken.map(({ form }) => form).filter((form) => form.length > 1)).toEqual(["Ven", "corre"]);
});

test("code point offsets count an emoji once", () => {
  const [pronoun] = toCodepoints(resolved("es", `😀/SYM/2:discourse Vino/${VERB}`)).pronouns;
  expect([pronoun.start, pronoun.end]).toEqual([2, 6]);
});
