// The guard under all output: it is asked before any work, and refuses a path whose writing would lose a file.
import { type BigIntStats, fstatSync } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { ProdropError } from "../core/errors.js";
import { locateModel } from "../node/model-files.js";
import { STDIN } from "./input.js";
import { isStandardOutput } from "./output.js";
import { cannot } from "./report.js";

/** Everything that a command reads. */
export interface Reading {
  readonly files: readonly (string | undefined)[];
  readonly settings?: string | undefined;
  readonly known?: string | undefined;
  readonly model?: string | undefined;
}

/** Refuses an `output` that is read by the same run under any name, or that cannot be written. */
export async function guardOutput(output: string | undefined, reading: Reading, flag = "--output"): Promise<void> {
  if (output === "") throw new ProdropError("invalid-option", `${flag} is empty. Give a file's name.`);
  const standard = isStandardOutput(output);
  const target = await identify(standard ? process.stdout.fd : output);
  const source = target?.isFile() ? await findAmong(await pathsOf(reading), target) : undefined;
  if (source !== undefined) {
    const [writer, read] = [standard ? "Standard output" : flag, source === STDIN ? "on standard input" : source];
    throw new ProdropError(
      "invalid-option",
      `${writer} would overwrite the file ${read}, which this run reads. Choose another name.`,
    );
  }
  if (standard) return;
  if (target?.isDirectory()) throw new ProdropError("invalid-input", `Cannot write ${output}: it is a folder.`);
  // A rename would replace a read-only file without complaint.
  await access(target ? output : dirname(output), constants.W_OK).catch((error) => {
    throw cannot(`write ${output}`, error);
  });
}

/** The refusal for a file that prodrop would name itself, such as `index.html`, where one that it did not write lies. */
export function inTheWay(path: string): ProdropError {
  const problem = `${path} is in the way, and is not as prodrop left it. Move or delete it, or write somewhere else.`;
  return new ProdropError("invalid-option", problem);
}

async function pathsOf({ files, settings, known, model }: Reading): Promise<string[]> {
  const modelFiles = await locateModel(model).then(Object.values<string>, () => []);
  return [...files, settings, known, ...modelFiles].filter((path) => path !== undefined);
}

async function findAmong(paths: readonly string[], target: BigIntStats): Promise<string | undefined> {
  for (const path of paths) {
    const found = await identify(path === STDIN ? 0 : path);
    if (found?.ino === target.ino && found.dev === target.dev) return path;
  }
  return undefined;
}

async function identify(file: string | number): Promise<BigIntStats | undefined> {
  try {
    return typeof file === "number" ? fstatSync(file, { bigint: true }) : await stat(file, { bigint: true });
  } catch {
    return undefined;
  }
}
