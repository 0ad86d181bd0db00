import { LARGE, LARGE_MODEL, readRecipeFiles } from "../../node/model-files.js";
import { ProgressBar } from "../batch/progress.js";
import { type Installation, installWeights } from "../download/install.js";
import { print } from "../output.js";
import { warn } from "../report.js";

/** XLM-RoBERTa-large's `model.safetensors`, at the revision that the recipe names. */
const PUBLISHED = { bytes: 2_244_817_354, sha256: "2dfa19f172412917cab174da04b46e2134811b723666965fd0aabd97caa6e23b" };

export async function downloadLarge(from: string | undefined): Promise<void> {
  let bar: ProgressBar | undefined;
  const begin: Installation["begin"] = (step, total) => {
    bar?.clear();
    warn(step);
    bar = new ProgressBar();
    let skipped: number | undefined;
    return (done) => {
      skipped ??= done;
      bar?.update({ done, skipped, total });
    };
  };
  const files = await readRecipeFiles(LARGE_MODEL);
  const weights = await installWeights({ files, published: PUBLISHED, from, begin }).finally(() => bar?.clear());
  await print(`The ${LARGE} model is ready, with its weights in ${weights}. Use it with --model ${LARGE}.\n`);
}
