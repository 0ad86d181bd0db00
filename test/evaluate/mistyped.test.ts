import { expect, it } from "vitest";
import { readGold } from "../../src/evaluate/gold.js";

const warnings = (labelled: string) => readGold(`=== a\n${labelled}`, { file: "a.txt" })[0]?.warnings;

it.each([
  ["[Ana|e1] llegó. [Comió|s3=e11].", 'a: e11 is on no noun phrase, but on "Ana llegó. [Comió]"'],
  ["[Ana|e11] llegó. [Comió|s3=e1] [su|e1 pro] pan.", "e1 is on no noun phrase"],
  ["[Ana|e1] vio a [Luis|e2]. [Comieron|s3=e1+e3].", "e3 is on no noun phrase"],
  ["[Ana|e1] llegó. [Comió|s3=e1].\nkinds: e2=she", "e2 has a kind, but is on no word"],
  ["[Ana|e1] vio a [Luis|e2]. [Él|e2 pro] llamó a [Ana|e2].", "Ana is e2 only at"],
])("warns of %s", (labelled, message) => {
  expect(warnings(labelled)).toEqual([expect.stringContaining(message)]);
});

it.each([
  "[Ana|e1] vio a [Luis|e2]. [Comió|s3=e1]. [Llamaron|s3=x].",
  "[Llegué|s1=e1]. ¿[Quiere|s3=e2 usted] pasar?",
  "[Ayşe|e1] geldi. Ali [Ayşe'yi|e1] gördü.",
])("does not warn of %s", (labelled) => {
  expect(warnings(labelled)).toEqual([]);
});
