import { open } from "node:fs/promises";
import { ProdropError } from "../../core/errors.js";
import { isStandardOutput, print, renameTarget } from "../output.js";
import { guardOutput, type Reading } from "../output-guard.js";
import { cannot } from "../report.js";
import { companionsOf, type Destination, openPartialFile } from "./partial-file.js";

export async function openDestination(
  { output, resume = false }: { output?: string; resume?: boolean },
  reading: Reading,
  fingerprint: () => Promise<string>,
): Promise<Destination> {
  const target = isStandardOutput(output) ? undefined : await renameTarget(output);
  if (resume && target === undefined) {
    throw new ProdropError("invalid-option", "--resume needs --output and the name of an ordinary file.");
  }
  for (const path of [output, ...(target === undefined ? [] : companionsOf(target))]) await guardOutput(path, reading);
  if (isStandardOutput(output)) return { write: print, finish: print, discard: async () => {} };

  const refused = (error: unknown) => Promise.reject(cannot(`write ${output}`, error));
  const file = await (target === undefined
    ? openDevice(output)
    : openPartialFile(target, await fingerprint(), resume)
  ).catch(refused);
  return {
    ...file,
    write: (text, tally) => file.write(text, tally).catch(refused),
    finish: (ending) => file.finish(ending).catch(refused),
  };
}

async function openDevice(path: string): Promise<Destination> {
  const handle = await open(path, "w");
  return {
    write: (text) => handle.writeFile(text),
    finish: (ending) => handle.writeFile(ending).finally(() => handle.close()),
    discard: () => handle.close(),
  };
}
