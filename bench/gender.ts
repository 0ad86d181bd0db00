// Prints the model card's table of swapped genders: npm run bench:gender
import { readGold } from "../src/evaluate/gold.js";
import { LANGUAGES } from "../src/languages/registry.js";
import { createPipeline } from "../src/node.js";
import { scoreFromText } from "../training/development-sets.js";
import { inBothGenders } from "./gender/texts.js";
import { percent, table } from "./table.js";

const pipeline = createPipeline();
const rows: string[][] = [];
for (const language of LANGUAGES) {
  const rightWith = async (source: string) => {
    const scores = await scoreFromText(pipeline, readGold(source, { file: `gender/${language}.txt` }), language);
    const own = scores.flatMap(({ outcomes }) =>
      outcomes.filter((each) => each.expected && each.gold?.entity === "e1"),
    );
    return own.map(({ right }) => right);
  };
  const [asWoman, asMan] = await inBothGenders(language);
  const [woman, man] = [await rightWith(asWoman), await rightWith(asMan)];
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
