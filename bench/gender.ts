// Prints the model card's table of swapped genders: npm run bench:gender
// The texts in bench/gender are model-written and model-labelled, and no model is trained on them.
// `{Eva/Iván}` is a word's two forms. Everyone in a text changes gender at once, so it keeps its answers.
import { readFile } from "node:fs/promises";
import { readGold } from "../src/evaluate/gold.js";
import { LANGUAGES } from "../src/languages/registry.js";
import { judgeAll } from "./scores.js";
import { percent, table } from "./table.js";

const rows: string[][] = [];
for (const language of LANGUAGES) {
  const file = `gender/${language}.txt`;
  const source = await readFile(new URL(file, import.meta.url), "utf8");
  const rightWith = async (form: string) => {
    const scores = await judgeAll(readGold(source.replace(/\{(.*?)\/(.*?)\}/g, form), { file }), language);
    // Entity 1 is the person under test: a woman in the first form and a man in the second.
    const own = scores.flatMap(({ outcomes }) =>
      outcomes.filter((each) => each.expected && each.gold?.entity === "e1"),
    );
    return own.map(({ right }) => right);
  };
  const [woman, man] = [await rightWith("$1"), await rightWith("$2")];
  const share = (answers: readonly boolean[]) => percent(answers.filter(Boolean).length, woman.length);
  rows.push([
    language,
    `${woman.length}`,
    share(woman),
    share(man),
    share(woman.map((right, at) => right !== man[at])),
  ]);
}
console.log(table(["Language", "Pronouns", "Right for a woman", "Right for a man", "Right for one only"], rows));
