import type { Agreement, PronounKind } from "../../core/mention.js";
import { wordSet } from "../word-set.js";

const ROWS: readonly (readonly [string, Agreement])[] = [
  ["i me my myself", { person: 1, number: "singular", gender: null }],
  ["we us our ourselves", { person: 1, number: "plural", gender: null }],
  ["you your yourself yourselves", { person: 2, number: null, gender: null }],
  ["he him his himself", { person: 3, number: "singular", gender: "masculine" }],
  ["she her hers herself", { person: 3, number: "singular", gender: "feminine" }],
  ["it its itself", { person: 3, number: "singular", gender: null }],
  ["they them their theirs themselves", { person: 3, number: "plural", gender: null }],
];

export const PRONOUNS: ReadonlyMap<string, Agreement & { readonly kind: PronounKind }> = new Map(
  ROWS.flatMap(([forms, agreement]) =>
    [...wordSet(forms)].map((form) => [form, { ...agreement, kind: form.includes("sel") ? "reflexive" : "personal" }]),
  ),
);

export const POSSESSIVES = wordSet("my our your his her its their");

export const MASCULINE_NOUNS = wordSet(`mr sir lord king prince duke emperor man gentleman boy father dad son brother
  husband uncle nephew grandfather grandson boyfriend groom widower monk waiter chairman spokesman businessman policeman
  salesman fisherman`);

export const FEMININE_NOUNS =
  wordSet(`mrs ms miss madam lady queen princess duchess empress girl mother mum mom daughter
  sister wife aunt niece grandmother granddaughter girlfriend bride widow nun actress waitress`);

export const IRREGULAR_PLURALS = wordSet("people men women children police cattle feet teeth mice geese");
