// Resolves a text on the thread that the first argument names.
import { isMainThread, Worker } from "node:worker_threads";
import { tsImport } from "tsx/esm/api";

const [place, text] = process.argv.slice(2);
const importProdrop = () => tsImport("../../src/index.ts", import.meta.url);

if (place === "main" || !isMainThread) {
  const resolver = await (await importProdrop()).load({ threads: 1 });
  console.log((await resolver.resolve(text)).pronouns[0].antecedent.text);
} else {
  if (place === "import-then-worker") await importProdrop();
  const env = place === "worker-with-variable" ? { ORT_DISABLE_TELEMETRY: "1" } : undefined;
  new Worker(new URL(import.meta.url), { argv: [place, text], execArgv: [], env });
}
