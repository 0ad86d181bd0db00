import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { access, readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { GPU_GRAPH, MODEL_FILES, type ModelFile } from "../analyse/model/runtime.js";
import { ProdropError } from "../core/errors.js";

// Not a `new URL` of the folder, which bundlers take for a file to import.
export const BUNDLED_MODEL = join(dirname(fileURLToPath(import.meta.url)), "..", "..", "models");
export const LARGE = "large";
/** All of the large model but its vocabulary, which is the bundled one's, and its encoder's weights. */
export const LARGE_MODEL = join(BUNDLED_MODEL, LARGE);

/** Where each of a model's files lies. */
export type ModelPaths = Readonly<Record<ModelFile, string>>;

/** `model` is `large` or a folder. */
export async function locateModel(model = BUNDLED_MODEL): Promise<ModelPaths> {
  if (model !== LARGE) return pathsIn(model);
  const weights = await cachedWeights(await readRecipeFiles(LARGE_MODEL));
  await access(weights).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== "ENOENT") throw unreadable(weights, cause);
    const problem =
      "The large model has not been downloaded for this version of prodrop. Run `npx prodrop download large`, " +
      "which fetches 2.2 GB once. For a folder of that name, write ./large.";
    throw new ProdropError("invalid-model", problem, { cause });
  });
  return { ...pathsIn(LARGE_MODEL), "pieces.json": join(BUNDLED_MODEL, "pieces.json"), "encoder.bin": weights };
}

/** With the file that a model may lack. */
export function allFilesOf(paths: ModelPaths): Readonly<Record<string, string>> {
  const graph = join(dirname(paths["encoder.onnx"]), GPU_GRAPH);
  return { ...paths, ...(existsSync(graph) && { [GPU_GRAPH]: graph }) };
}

function pathsIn(folder: string): ModelPaths {
  return Object.fromEntries(MODEL_FILES.map((file) => [file, join(folder, file)])) as ModelPaths;
}

export function unreadable(path: string, cause: NodeJS.ErrnoException): ProdropError {
  const remedy = path.startsWith(BUNDLED_MODEL)
    ? "Install prodrop again."
    : `A model is \`${LARGE}\`, or a folder that training/export.py wrote.`;
  return new ProdropError("invalid-model", `Cannot read ${path} (${cause.code}). ${remedy}`, { cause });
}

export function readModelFile(path: string): Promise<Buffer> {
  return readFile(path).catch((cause) => Promise.reject(unreadable(path, cause)));
}

/** What turns the published encoder into ours. */
export interface RecipeFiles {
  readonly recipe: Buffer;
  readonly adapters: Buffer;
}

export async function readRecipeFiles(folder: string): Promise<RecipeFiles> {
  const read = (file: string) => readModelFile(join(folder, file));
  return { recipe: await read("recipe.json"), adapters: await read("adapters.safetensors") };
}

export async function cacheFolder(): Promise<string> {
  const { default: envPaths } = await import("env-paths");
  return resolve(process.env.PRODROP_CACHE || envPaths("prodrop", { suffix: "" }).cache);
}

/** Named after all that decides the weights, so that no release reads another's. */
export async function cachedWeights({ recipe, adapters }: RecipeFiles): Promise<string> {
  const key = createHash("sha256").update(recipe).update(adapters).digest("hex").slice(0, 16);
  return join(await cacheFolder(), `${LARGE}-${key}`, "encoder.bin");
}
