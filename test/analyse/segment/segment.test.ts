import { describe, expect, it } from "vitest";
import { MOST_SENTENCE_TOKENS } from "../../../src/analyse/segment/long-sentences.js";
import { segment } from "../../../src/analyse/segment/segment.js";
import { LIMITS } from "../../../src/core/limits.js";
import type { Language } from "../../../src/core/syntax.js";

/** `‖` marks the end of each sentence but the last. */
function expectSentences(marked: string, language: Language) {
  const text = marked.replaceAll("‖", "");
  const found = segment(text, language).map(({ start, end }) => text.slice(start, end));
  expect(found).toEqual(marked.split("‖").map((sentence) => sentence.trim()));
}

const forms = (text: string, language: Language) =>
  segment(text, language).flatMap(({ tokens }) => tokens.map(({ form }) => form));

describe("tokens", () => {
  it.each([
    ["es", "Vino del mar a dárselo.", "Vino del mar a dárselo ."],
    ["es", "¿Pagó 1.012,72 € (3%) a las 15:00?!", "¿ Pagó 1.012,72 € ( 3 % ) a las 15:00 ? !"],
    ["es", "La Sra. M.ª O'Higgins, de EE.UU., es la 1.ª", "La Sra. M.ª O'Higgins , de EE.UU. , es la 1.ª"],
    ["es", "—Sí—dijo—.Bueno...ven", "— Sí — dijo — . Bueno ... ven"],
    ["es", "-Hola-dijo el ex-ministro.", "- Hola - dijo el ex-ministro ."],
    ["es", "Mira (https://a.es/x?y=1), ana.b@c.es o @ana.", "Mira ( https://a.es/x?y=1 ) , ana.b@c.es o @ana ."],
    ["es", "Bien👍🏽👨‍👩‍👧🇪🇸 :)", "Bien 👍🏽 👨‍👩‍👧 🇪🇸 :)"],
    ["es", "<b>Ana</b> y \x1b[31mLuis\x1b[0m", "<b> Ana </b> y Luis"],
    ["es", "**Ana** y _Luis_ ven [su *casa*](https://a.es/b).", "Ana y Luis ven su casa ."],
    ["es", "2*3*4, a_b_c y * sueltos *", "2 * 3 * 4 , a_b_c y * sueltos *"],
    ["tr", "**Ayşe**'nin annesi", "Ayşe'nin annesi"],
    ["tr", "Ayşe'nin, Ali’yi 1990'da 'sevdi'.", "Ayşe'nin , Ali’yi 1990'da ' sevdi ' ."],
    ["tr", "M.Ö. 3. yy. ve A.Ş.'nin %25'i", "M.Ö. 3. yy. ve A.Ş.'nin % 25'i"],
    ["tr", '"Çalıkuşu"nu okudu, "Güzel"dedi.', '" Çalıkuşu"nu okudu , " Güzel " dedi .'],
  ] as const)("%s: %s", (language, text, expected) => expect(forms(text, language).join(" ")).toBe(expected));

  it("gives composed forms without invisible characters, and offsets into the original", () => {
    expect(segment("\uFEFFLle\u00ADgo\u0301\u200B ya", "es")[0]?.tokens).toEqual([
      { start: 1, end: 8, form: "Llegó" },
      { start: 10, end: 12, form: "ya" },
    ]);
  });
});

describe("Spanish sentences", () => {
  it.each([
    "Pedro vio a Ana en el parque.‖ Estaba muy guapa.",
    "El Sr. J. R. Jiménez vive en la avda. Mayor.‖ Es poeta.",
    "Compró peras, uvas, etc.‖ Luego se fue a EE. UU.‖ Vivió allí.",
    "Vota al PP.‖ Lee el art. 5 y la pág. 3 del vol. 2.",
    "Dijo que no.‖ 5 días después aceptó.",
    "Lo fundó Felipe V.‖ Quería un plan B.‖ Murió.",
    "Nació en el 63 a. C. en Roma.",
    "—¿Vienes? —preguntó Ana.‖ —¡No!‖ —Se dio la vuelta.",
    "—Ven —dijo Ana—.‖ Es tarde.",
    '«¿Vienes?», preguntó.‖ "No puedo."‖ Colgó.',
    "Lo dijo (¡qué horror!) Juan.‖ (Nadie rió.)‖ Se fue.",
    "No sé... quizá.‖ Bueno…‖ ¡Vamos! 🙂‖ Ya voy.",
    "Llegó.‖ estaba cansada.",
    "—¿VIENES? —PREGUNTÓ ANA.‖ EL SR. PÉREZ CALLÓ.",
    "viste a ana?‖ no, no vino.‖ estaba mala",
  ])("%s", (marked) => expectSentences(marked, "es"));
});

describe("Turkish sentences", () => {
  it.each([
    '"Geliyor musun?" diye sordu.‖ "Hayır."‖ İçeri girdi.',
    "Geliyorum. dedi.‖ Gitti.",
    "Prof. Dr. İ. Kaya 2. Dünya Savaşı'nı ve II. Mehmet'i anlattı.‖ Işık yandı.",
    "Doğum yılı 1990.‖ Annesi öğretmen.",
    "Sonuç 5.‖ Bu yeter.",
    "Elma, armut vb. aldı.‖ Cebine sok.‖ Gül Sok. 5'te oturuyor.",
    '"GELİYOR MUSUN?" DİYE SORDU.‖ İÇERİ GİRDİ.',
    "geliyor musun? diye sordu.‖ gelen o.‖ nerdesin?‖ evdeyim",
  ])("%s", (marked) => expectSentences(marked, "tr"));
});

describe("lines", () => {
  it.each([
    "El regreso de Marta a la casa del pueblo‖\nLlegó tarde.",
    "Detienen al alcalde de la ciudad por un fraude en las obras del puerto‖\nEl juez lo interrogó ayer durante seis horas.‖\nNegó todo.",
    "Capítulo 1‖\n\nLlegó tarde",
    "Aquella tarde vino a vernos el tío\nManuel, que traía un saco lleno de\nnaranjas.‖ Se fue pronto.",
    "Es la casa de\nAna.",
    "Querida Ana,‖\nTe escribo hoy.",
    "# Uso‖\nAbre la tapa:‖\n- quita el filtro‖\n- lávalo‖\n\n1. Cierra.‖\n2. Espera.",
    "Ana: ya llegué‖\nLuis: y tu madre‖\nAna: está dormida",
    "[12:03] Ana: Hola.‖\n[12:04] Luis: hola",
    "ana llego tarde a casa ayer por la noche‖\nestaba muy cansada",
  ])("%j", (marked) => expectSentences(marked, "es"));

  it("numbers paragraphs", () => {
    const sentences = segment("Título\nVino. Se fue.\n \n—Hola.\n—Adiós.", "es");
    expect(sentences.map(({ paragraph }) => paragraph)).toEqual([0, 1, 1, 2, 3]);
  });
});

describe("unusual input", () => {
  it.each(["", " \r\n\t", "\uFEFF\u200B"])("finds no sentence in %j", (text) =>
    expect(segment(text, "es")).toEqual([]),
  );

  it("cuts an overlong sentence at the best mark", () => {
    const clause = "uno dos, tres ".repeat(40);
    const text = `${clause}fin; ${clause}fin`;
    expect(segment(text, "es").map(({ tokens }) => tokens.at(-1)?.form)).toEqual([";", "fin"]);
  });

  it.each(["casa ", "a", "a.", ". ", '"', "(a", "a\n", "\u0301", "\u200B", "a-", "1,", "🙂", " ", "A. ", "? —"])(
    "takes 200,000 characters of %j",
    (unit) => {
      const sentences = segment(`Ya ${unit.repeat(200_000 / unit.length)}`, "tr");
      const oversized = sentences.filter(
        ({ tokens }) => tokens.length > MOST_SENTENCE_TOKENS || tokens.some(({ form }) => form.length > 1000),
      );
      expect([sentences[0]?.start, oversized.length]).toEqual([0, 0]);
    },
  );

  it("refuses a document past the limit", () => {
    expect(() => segment("a".repeat(LIMITS.documentLength + 1), "es")).toThrow(/more than 5,000,000 characters/);
  });
});
