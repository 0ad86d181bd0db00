import { expect, test } from "vitest";
import { load } from "../../src/index.js";
import { readInlineLabels } from "../../src/read/inline-labels.js";

const resolver = await load();

/** What a newcomer types first. None is in the training data. Only the labelled pronouns are checked. */
const SENTENCES = {
  es: [
    "Pedro vio a [Ana|e1] en el parque. [Estaba|s3=e1] muy guapa.",
    "Ana vio a [Pedro|e1] en el parque. [Estaba|s3=e1] muy guapo.",
    "[Pedro|e1] vio a Ana en el parque. [Estaba|s3=e1] muy contento.",
    "La directora recibió a los [alumnos|e1]. [Estaban|s3=e1] nerviosos.",
    "Los vecinos llamaron al [fontanero|e1]. [Llegó|s3=e1] a las cinco.",
    "Marta compró una [lámpara|e1]. [Era|s3=e1] muy cara.",
    "Juan dejó el [vaso|e1] en la mesa y se [rompió|s3=e1].",
    "Carlos le pidió a [Lucía|e1] que [cerrara|s3=e1] la ventana.",
    "[Carlos|e1] le dijo a Lucía que [estaba|s3=e1] cansado.",
    "A [Elena|e1] le encanta el cine. [Va|s3=e1] todos los viernes.",
    "Luis [y|e1] Marta salieron temprano. [Querían|s3=e1] ver el mar.",
    "Cuando [llegó|s3=e1] a la oficina, [Teresa|e1] encendió la luz.",
    "[Sofía|e1] buscó a [Diego|e2], pero no [lo|e2 pro] [encontró|s3=e1].",
    "[Raúl|e1] compró un [anillo|e2] para [Eva|e3] y [quiso|s3=e1] dár[se|e3 pro][lo|e2 pro].",
    "[Iván|e1] era el más joven. Nadie [lo|e1 pro] escuchaba.",
    "—[Tengo|s1=e1] hambre —dijo [Rosa|e1].",
  ],
  tr: [
    "[Ayşe|e1] dün [annesini|e2 p3=e1] aradı. [Onu|e2 pro] çok [özlediğini|s3=e1] [söyledi|s3=e1].",
    "[Murat|e1] geldi. Selim [onun|e1 pro] arabasını yıkadı.",
    "Murat geldi. [Selim|e1] [kendi|e1 pro] arabasını yıkadı.",
    "Elif yeni bir [telefon|e1] aldı. Çok [pahalıydı|s3=e1].",
    "Öğretmen [öğrencileri|e1] çağırdı. Hemen [geldiler|s3=e1].",
    "Kemal [ve|e1] Derya sinemaya gitti. Filmi çok [beğendiler|s3=e1].",
    "Zeynep [Can'dan|e1] kapıyı [kapatmasını|s3=e1] istedi.",
    "İşini [bitirdiğinde|s3=e1] [Hakan|e1] eve döndü.",
    "[Ali|e1] sokakta [Leyla'yı|e2] gördü. [Ona|e2 pro] selam [verdi|s3=e1].",
  ],
};

/** The last dropped subject's person. */
const PERSONS = [
  ["Mi hermana vive en Lima. La llamo siempre.", 1],
  ["Andrés es mi vecino. Lo saludo cada día.", 1],
  ["Andrés vio a su vecino. Lo saludó con la mano.", 3],
  ["Andres llego tarde. No saludo a su vecino.", 3],
  ["Ankara'da yaşıyorum. Öğrenciyim.", 1],
  ["Siéntate.", 2],
  ["Cállate y escucha.", 2],
  ["Siéntese.", 3],
];

const WITHOUT_ZEROS = [
  "Llueve mucho.",
  "Hay tres gatos en el patio.",
  "Aquí se vive bien.",
  "Ya es muy tarde.",
  "Son las tres.",
  "Va a llover.",
  "Empezó a nevar.",
  "Eran las diez y media.",
  "Llueve mucho. Hay gente en la calle. Se vive bien aquí.",
  "Hacía frío y el tren no llegaba.",
  "Ayer llegó mi hermana.",
  "Okul bahçesi çok büyük.",
];

async function isLinkedRightly(labelled: string) {
  const [{ text, mentions, zeros }] = readInlineLabels(labelled);
  const { pronouns } = await resolver.resolve(text);
  return [...zeros, ...mentions.filter(({ pronoun }) => pronoun)].every(({ start, entity }) => {
    const noun = mentions.find((mention) => mention.entity === entity && !mention.pronoun);
    const antecedent = pronouns.find((pronoun) => pronoun.start === start)?.antecedent;
    return antecedent?.text.includes(noun.text) && (/^(y|ve)$/.test(noun.text) || antecedent.head.start === noun.start);
  });
}

const zerosOf = async (text: string) => (await resolver.resolve(text)).pronouns.filter(({ kind }) => kind === "zero");

// A floor for each group, and no single sentence: pinning one invites a rule for it.
test.each([
  ["Spanish links", SENTENCES.es, isLinkedRightly, 0.8],
  ["Turkish links", SENTENCES.tr, isLinkedRightly, 0.75],
  ["persons", PERSONS, async ([text, person]) => (await zerosOf(text)).at(-1)?.person === person, 0.75],
  ["clauses with no dropped pronoun", WITHOUT_ZEROS, async (text) => (await zerosOf(text)).length === 0, 0.8],
])("most %s are right", async (_, cases, isRight, floor) => {
  const wrong = [];
  for (const each of cases) if (!(await isRight(each))) wrong.push(each);
  expect(1 - wrong.length / cases.length, `Wrong: ${wrong.join(" / ")}`).toBeGreaterThanOrEqual(floor);
});

test("an antecedent after al or del starts at a whole word", async () => {
  const { pronouns, entities } = await resolver.resolve("Los vecinos llamaron al fontanero. Llegó a las cinco.");
  expect([pronouns[0].antecedent.text, entities[0].name]).toEqual(["fontanero", "el fontanero"]);
});

test("a Turkish name ends at its apostrophe", async () => {
  const { entities } = await resolver.resolve("Ayşe Mehmet'ten pencereyi açmasını istedi.");
  expect(entities.map(({ name }) => name)).toContain("Mehmet");
});

test.each(["🙂", "👩‍💻", "🇪🇸", "•", "→", "✓"])("%s is no part of a name", async (mark) => {
  const { pronouns } = await resolver.resolve(`${mark} Ana ${mark} llegó tarde. Estaba cansada ${mark}`);
  expect(pronouns.map(({ antecedent }) => antecedent.text)).toEqual(["Ana"]);
});
