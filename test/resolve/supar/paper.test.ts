import { describe, expect, it } from "vitest";
import { parse } from "../../helpers/parse.js";
import { answers, reasons, resolved } from "./tagged.js";

describe("the examples of Ferrández and Peral", () => {
  it("(1) splits at the free conjunction and finds a zero in the second clause only", () => {
    const text = "John y Jane llegaron tarde a +el trabajo porque se durmieron";
    expect(answers(text)).toEqual(["durmieron → John y Jane"]);
    expect(reasons(text).slice(0, 2)).toEqual([
      "clause 1: np[3 pl m](np[3 sg m](John) y np[3 sg f](Jane)) verb[3 pl](llegaron) tarde pp(a np[3 sg m](el trabajo))",
      "clause 2: conj(porque) ∅[3 pl] se verb[3 pl](durmieron)",
    ]);
  });

  const park = "Pedro vio a Ana en el parque. Estaba muy guapa.";

  it("(2) takes the zero's gender from the copula's adjective", () => {
    expect(resolved(park).links[0]?.pronoun).toMatchObject({ person: 3, number: "singular", gender: "feminine" });
    expect(answers(park)).toEqual(["Estaba → Ana"]);
  });

  it("(2) goes to Pedro in the published order, where position decides before gender", () => {
    expect(answers(park, { asPublished: true })).toEqual(["Estaba → Pedro"]);
    expect(reasons(park, { asPublished: true })).toContain('before-verb: decides for "Pedro"');
    expect(answers(park, { asPublished: true, preferences: ["proper", "gender"] })).toEqual(["Estaba → Ana"]);
  });

  it("(3) wrongly finds a zero in an impersonal use of ser, as the paper admits", () => {
    expect(answers("Es hora de desayunar")).toEqual(["Es → none"]);
  });

  it("(4) and (5) look alike on tags alone, as the paper admits", () => {
    expect(answers("Compró un niño en el supermercado")).toEqual(["Compró → none"]);
    expect(answers("Compró un regalo en el supermercado")).toEqual(["Compró → none"]);
  });

  it("(4) has no zero where a tree gives the later subject, unless as published; (5) keeps its zero", () => {
    const bought = (noun: string) => parse("es", `Compró/VERB/0:root/3,Sing,Fin un/DET/3:det ${noun}/Masc,Sing`);
    expect(answers(bought("niño/NOUN/1:nsubj"))).toEqual([]);
    expect(answers(bought("niño/NOUN/1:nsubj"), { asPublished: true })).toEqual(["Compró → none"]);
    expect(answers(bought("regalo/NOUN/1:obj"))).toEqual(["Compró → none"]);
  });

  it("(footnote 7) lets a noun's gender prefer, but not restrict", () => {
    expect(answers("Peter es un genio. Jane es un genio.")).toEqual([]);
    expect(answers("Jane llegó. Es un genio.")).toEqual(["Es → Jane"]);
    expect(resolved("Es un genio.").links[0]?.pronoun.gender).toBeNull();
    expect(reasons("Peter llegó y Jane lloró. Es un genio.")).toContain('gender: decides for "Peter"');
  });
});
