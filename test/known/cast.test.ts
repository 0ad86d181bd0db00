import { describe, expect, test } from "vitest";
import { SAW, verb } from "../helpers/judged.js";
import { story } from "./story.js";

const came = (subject: string) => `${subject} llegó/VERB/0:root/3,Sing,Fin`;
const name = (first: string, last?: string) =>
  `${first}/PROPN/llegó:nsubj/Sing${last ? ` ${last}/PROPN/${first}:flat` : ""}`;
const noun = (article: string, word: string, definite = "Def") =>
  `${article}/DET/${word}:det/Art,Definite=${definite} ${word}/NOUN/llegó:nsubj/Sing,Fem`;
const smiled = (subject: string, head: string) =>
  story(`${came(subject)} | ${verb("Sonrió")}`, { Sonrió: { to: { [head]: 1 } } });

describe("names and aliases", () => {
  const known = { entities: [{ name: "Rosa Gil", aliases: ["Chelo", "maestra"], english: "she" as const }] };

  test.each([
    [name("Rosa", "Gil"), "Rosa", "Rosa Gil"],
    [name("Rosa"), "Rosa", "Rosa Gil"],
    [name("CHELO"), "CHELO", "Rosa Gil"],
    [noun("La", "maestra"), "maestra", "Rosa Gil"],
    [noun("Una", "maestra", "Ind"), "maestra", "una maestra"],
    [noun("La", "rosa"), "rosa", "la rosa"],
    [name("Rosa", "Pons"), "Rosa", "Rosa Pons"],
  ])("%s", (subject, head, who) => {
    expect(smiled(subject, head).who(known)).toEqual([who]);
  });

  test("a surname that two characters share is neither's", () => {
    const entities = [{ name: "Rosa Gil" }, { name: "Luis Gil" }];
    expect(smiled(name("Gil"), "Gil").who({ entities })).toEqual(["Gil"]);
  });

  test("a Turkish name or noun is known under its endings", () => {
    const saw = (object: string) => `Ali/PROPN/3:nsubj/Sing ${object}/3:obj/Acc,Sing gördü/VERB/0:root/3,Sing,Fin`;
    const entities = [{ name: "Deniz", aliases: ["öğretmen"], english: "she" as const }];
    for (const object of ["Deniz'i=Deniz/PROPN", "öğretmeni=öğretmen/NOUN", "öğretmeni=öğret/NOUN"]) {
      const said = { Güldü: { to: { [object.split("=")[0]]: 1 } } };
      const { who, english } = story(`${saw(object)} | ${verb("Güldü")}`, said, "tr");
      expect([who({ entities }), english({ entities }), english()]).toEqual([["Deniz"], ["she"], ["unknown"]]);
    }
  });

  const joined = story(`${came(name("Ali"))} | ${came(noun("La", "maestra"))} | ${verb("Sonrió")}`, {
    maestra: { to: { Ali: 1 } },
    Sonrió: { to: { Ali: 1 } },
  });

  test("an alias leaves the entity of another name, and does not rename it", () => {
    expect(joined.who(known)).toEqual(["Ali"]);
    expect(joined.document(known).entities[0].mentions.map(({ text }) => text)).toEqual(["Ali", "Sonrió"]);
  });

  test("a link on a phrase parts it from its entity", () => {
    const links = [{ ...joined.at("La maestra"), entity: null }];
    expect([joined.document(), joined.document({ links })].map((one) => one.entities[0].mentions.length)).toEqual([
      3, 2,
    ]);
  });
});

test("a character's sex rules out a pronoun of the other, also through a chain", () => {
  const { who } = story(`${SAW} | ${verb("Sonrió")} | Ella/PRON/2:nsubj/Prs habló/VERB/0:root/3,Sing,Fin`, {
    Sonrió: { to: { Luis: 1 } },
    Ella: { to: { Sonrió: 0.4, Luis: 0.3, Eva: 0.3 } },
  });
  expect(who()).toEqual(["Luis", "Luis"]);
  expect(who({ entities: [{ name: "Luis", english: "he" }] })).toEqual(["Luis", "Eva"]);
});

describe("the topic", () => {
  const life = story(`${verb("Nació")} | ${verb("Pintó")} | ${verb("Llamaron", "Plur")} | ${verb("Creo", "Sing", 1)}`, {
    Pintó: { to: { Nació: 0.9 } },
  });

  test("takes the pronouns that had nobody and could mean it", () => {
    expect(life.who({ topic: "Frida Kahlo" })).toEqual(["Frida Kahlo", "Frida Kahlo", null, null]);
    expect(life.document({ topic: "Frida Kahlo" }).pronouns[0].antecedent).toBeNull();
  });

  test("leaves those that have someone", () => {
    expect(story(`${SAW} | ${verb("Sonrió")}`, { Sonrió: { to: { Eva: 0.6 } } }).who({ topic: "Ana" })).toEqual([
      "Eva",
    ]);
  });

  test("has the text's phrase as antecedent where there is one", () => {
    const { pronouns } = story(`${verb("Nació")} | ${SAW}`).document({ topic: "Eva" });
    expect(pronouns[0].antecedent.text).toBe("Eva");
  });
});

describe("speakers", () => {
  const [i, you] = [(form: string) => verb(form, "Sing", 1), (form: string) => verb(form, "Sing", 2)];

  test("I and you are the speaker and the addressee, but not in a quotation", () => {
    const quoted = "«/PUNCT/2:punct Vengo/VERB/0:root/1,Sing,Fin »/PUNCT/2:punct";
    const { who } = story(`${i("Creo")} | ${you("Sabes")} | ${verb("Vamos", "Plur", 1)} || ${quoted}`);
    expect(who({ speaker: "Ana", addressee: "Luis" })).toEqual(["Ana", "Luis", null, null]);
  });

  test("a third person that hangs on usted is the addressee too", () => {
    const letter = `Usted/PRON/2:nsubj/Prs sabe/VERB/0:root/3,Sing,Fin | ${verb("Puede")}`;
    const { english } = story(letter, { Puede: { to: { Usted: 1 } } });
    expect(english({ addressee: "Luis" })).toEqual(["you", "you"]);
  });

  test("in turns, I is who speaks and you the other, whatever the model joined", () => {
    const said = { Puedes: { to: { Sabes: 1 } }, Vengo: { to: { Creo: 1 } } };
    const talk = `${you("Sabes")} | ${i("Creo")} || ${i("Vengo")} | ${you("Puedes")}`;
    const { who } = story(talk, said, "es", ["ANA", "ANA", "TOMAS", "TOMAS"]);
    expect(who()).toEqual(["Tomas", "Ana", "Tomas", "Ana"]);
    expect(who({ entities: [{ name: "Tomás Ruiz" }] })).toEqual(["Tomás Ruiz", "Ana", "Tomás Ruiz", "Ana"]);
  });

  test("a third person is not the one who speaks", () => {
    const said = { Sonrió: { to: { Eva: 0.6, Luis: 0.4 } } };
    expect(story(`${SAW} || ${verb("Sonrió")}`, said, "es", ["ANA", "EVA"]).who()).toEqual(["Luis"]);
  });
});

describe("rewriting", () => {
  const { at, rewritten } = story(`${SAW} | ${verb("Sonrió=sonreír")}`, { Sonrió: { to: { Eva: 0.6 } } });
  const linking = (entity: string) => ({ links: [{ ...at("Sonrió"), entity }] });

  test.each([
    [{}, "Sonrió"],
    [linking("Luis"), "Luis sonrió"],
    [linking("Tomás Ruiz"), "Tomás Ruiz sonrió"],
    [linking("Sr. Robles"), "El Sr. Robles sonrió"],
    [linking("la maestra"), "La maestra sonrió"],
    [linking("maestra"), "Sonrió"],
    [{ ...linking("Eva Gil"), entities: [{ name: "Eva Gil", mentions: [at("Eva")] }] }, "Eva Gil sonrió"],
  ])("with %j gives %s", (known, sentence) => {
    expect(rewritten(known)).toBe(`Luis vio a Eva ${sentence}`);
  });

  test("a Turkish name from outside the text is inflected", () => {
    const { rewritten } = story(
      "Ali/PROPN/3:nsubj/Sing onu/PRON/3:obj/Acc,Sing gördü/VERB/0:root/3,Sing,Fin",
      {},
      "tr",
    );
    expect(rewritten({ topic: "Ayşe" })).toBe("Ali, Ayşe'yi gördü");
  });
});
