import { describe, expect, it } from "vitest";
import { readTags } from "../../../src/resolve/supar/read-tags.js";
import { describeCandidates } from "../../../src/write/terminal/describe-candidates.js";
import { resolved, tagged } from "./tagged.js";

/** The clauses, without their agreement features. */
function clausesOf(text: string): string {
  const parsed = tagged(text);
  const { clausesOf: explained } = readTags(parsed, { asPublished: true });
  const clauses = parsed.sentences.flatMap((sentence) => explained?.(sentence) ?? []);
  const lines = describeCandidates({ resolver: "supar", clauses, steps: [], candidates: [], antecedent: null });
  return lines
    .slice(0, -1)
    .join(" | ")
    .replace(/clause \d+: |\[.*?\]/g, "");
}

describe("phrases", () => {
  it.each([
    ["la casa de la madre de Ana", "np(la casa pp(de np(la madre pp(de np(Ana)))))"],
    ["la venta de armas y balas", "np(la venta pp(de np(np(armas) y np(balas))))"],
    ["la madre de Ana y el cura", "np(np(la madre pp(de np(Ana))) y np(el cura))"],
    ["Ana, Luis y Eva", "np(np(Ana) , np(Luis) y np(Eva))"],
    ["en Lima y en Quito", "pp(en np(Lima) y pp(en np(Quito)))"],
    ["su madre muy guapa y alta", "np(pron(su) madre muy guapa y alta)"],
    ["el rey, Felipe, llegó", "np(el rey , np(Felipe)) , verb(llegó)"],
    ["el Banco de la Nación no ha llegado", "np(el Banco de la Nación) no verb(ha llegado)"],
    ["el lunes Ana llegó", "np(el lunes) np(Ana) verb(llegó)"],
  ])("%s", (text, chunks) => expect(clausesOf(text)).toBe(chunks));

  it("does not start a phrase in the middle of del", () => {
    const { text, links } = resolved("Habló de +el perro. Ladró.", { preferences: ["proper"] });
    expect(text.slice(links[1]?.antecedent?.start, links[1]?.antecedent?.end)).toBe("perro");
  });
});

describe("clauses", () => {
  it.each([
    ["Ana llegó; lloró", "np(Ana) verb(llegó) | conj(;) ∅ verb(lloró)"],
    ["Ana vio a Eva y Luis huyó", "np(Ana) verb(vio) pp(a np(Eva)) | conj(y) np(Luis) verb(huyó)"],
    ["cuando llueve, Ana y Eva lloraron", "conj(cuando) verb(llueve) , | np(np(Ana) y np(Eva)) verb(lloraron)"],
    ["en Lima, Ana y Eva lloraron", "pp(en np(Lima)) , np(np(Ana) y np(Eva)) verb(lloraron)"],
    ["el hombre que llegó no lloró", "np(el hombre) no verb(lloró) | pron(que) verb(llegó)"],
    ["Ana, cuando llegó, lloró", "np(Ana) , verb(lloró) | conj(cuando) ∅ verb(llegó) ,"],
    ["la casa en la que vive", "np(la casa) | pp(en pron(la que)) ∅ verb(vive)"],
    ["lo que mata huyó", "pron(lo) verb(huyó) | pron(que) verb(mata)"],
    ["Ana hace dos años huyó", "np(Ana) verb(hace) np(dos años) verb(huyó)"],
  ])("%s", (text, clauses) => expect(clausesOf(text)).toBe(clauses));
});

describe("detection", () => {
  it.each([
    "Llueve",
    "Hay un perro",
    "Hace frío",
    "Se trata de un error",
    "Ven",
    "Fumar mata",
    "Eso mata",
    "Yo estaba feliz",
    "Ana o Eva llegó",
  ])("finds no zero in %s", (text) => expect(clausesOf(text)).not.toContain("∅"));

  it.each(["En la casa lloró", "Los libros que leyó", "Tras comprar el pan, huyó", "Lo vio", "A Ana la/PRON vi"])(
    "finds a zero in %s",
    (text) => expect(clausesOf(text)).toContain("∅"),
  );

  it.each([
    ["Fue elegida", "feminine"],
    ["Ha llegado", null],
    ["Estaba feliz", null],
  ])("gives the zero of %s the gender %s", (text, gender) => {
    expect(resolved(text).links[0]?.pronoun.gender).toBe(gender);
  });
});
