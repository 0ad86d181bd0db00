import { createHash } from "node:crypto";
import { constants, type FileHandle, mkdir, open, readFile, rename, rm, statfs, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ProdropError } from "../../core/errors.js";
import { cachedWeights, cacheFolder, type RecipeFiles } from "../../node/model-files.js";
import { cannot } from "../report.js";
import { buildEncoder, type Recipe } from "./build-encoder.js";
import { fetchFile, writeAt } from "./fetch-file.js";
import { openSafetensors } from "./safetensors.js";

const HUB = "https://huggingface.co";
const PUBLISHED_FILE = "model.safetensors";

export interface Installation {
  readonly files: RecipeFiles;
  /** Of the published file. */
  readonly published: { readonly bytes: number; readonly sha256: string };
  /** A copy of that file, to use instead of the network. */
  readonly from?: string | undefined;
  /** Announces a step of `total` bytes, and gives the function that is told how many are done. */
  readonly begin: (step: string, total: number) => (done: number) => void;
}

/** Builds an encoder's weights into the cache, unless they are there and whole, and says where they lie. */
export async function installWeights(installation: Installation): Promise<string> {
  const [cache, weights] = [await cacheFolder(), await cachedWeights(installation.files)];
  if (await isWhole(weights)) return weights;
  try {
    await mkdir(cache, { recursive: true });
    await install(installation, cache, weights);
  } catch (error) {
    throw cannot(`write to ${cache} (PRODROP_CACHE chooses another folder)`, error);
  }
  return weights;
}

async function install(installation: Installation, cache: string, weights: string): Promise<void> {
  const { files, published, from, begin } = installation;
  const recipe: Recipe = JSON.parse(files.recipe.toString());
  const partial = join(cache, `${published.sha256.slice(0, 16)}.partial`);
  const source = await (from === undefined ? open(partial, constants.O_RDWR | constants.O_CREAT) : openCopy(from));
  try {
    const missing = from === undefined ? Math.max(0, published.bytes - (await source.stat()).size) : 0;
    await checkSpace(cache, missing + recipe.bytes);
    if (missing > 0) {
      const url = addressOf(recipe);
      const step = missing < published.bytes ? "Resuming" : "Fetching";
      await fetchFile(url, source, published.bytes, begin(`${step} ${url}`, published.bytes));
    }
    if ((await digestOf(source, begin("Checking its SHA-256", published.bytes))) !== published.sha256) {
      const wrong = `not ${recipe.repository}'s ${PUBLISHED_FILE}, whose SHA-256 is ${published.sha256}`;
      if (from !== undefined) throw new ProdropError("invalid-model", `${from} is ${wrong}.`);
      await rm(partial, { force: true });
      throw new ProdropError("invalid-model", `What arrived is ${wrong}. It has been deleted; run this again.`);
    }
    await build(recipe, source, installation, weights);
  } finally {
    await source.close();
  }
  await rm(partial, { force: true });
}

async function build(recipe: Recipe, source: FileHandle, { files, begin }: Installation, weights: string) {
  const published = await openSafetensors(
    async (position, length) => (await source.read(new Uint8Array(length), 0, length, position)).buffer,
  );
  const adapters = await openSafetensors(
    async (at, length) => new Uint8Array(files.adapters.subarray(at, at + length)),
  );
  const onProgress = begin("Building the int8 encoder", recipe.bytes);
  // One name for every run, so that an interrupted one leaves nothing behind for good.
  const draft = `${weights}.partial`;
  await mkdir(dirname(weights), { recursive: true });
  const target = await open(draft, constants.O_RDWR | constants.O_CREAT);
  try {
    await target.truncate(recipe.bytes);
    for await (const { position, data } of buildEncoder(recipe, published, adapters)) {
      await writeAt(target, new Uint8Array(data.buffer), position);
      onProgress(position + data.byteLength);
    }
    await target.sync();
    await writeFile(`${weights}.sha256`, await digestOf(target));
  } finally {
    await target.close();
  }
  await rename(draft, weights).catch(async (error) => {
    // Another run has finished the same file first.
    if (!(await isWhole(weights))) throw error;
  });
}

async function openCopy(path: string): Promise<FileHandle> {
  try {
    const file = await open(path);
    // A folder opens, and fails only when it is read.
    await file.read(new Uint8Array(1), 0, 1, 0).catch((error) => file.close().then(() => Promise.reject(error)));
    return file;
  } catch (error) {
    throw cannot(`read ${path}`, error);
  }
}

function addressOf({ repository, revision }: Recipe): URL {
  const endpoint = process.env.HF_ENDPOINT?.trim() || HUB;
  const address = `${endpoint.replace(/\/+$/, "")}/${repository}/resolve/${revision}/${PUBLISHED_FILE}`;
  // `fetch` refuses a password in an address, and would print it.
  if (/^https?:\/\/[^@/]+\//i.test(address) && URL.canParse(address)) return new URL(address);
  throw new ProdropError("invalid-option", `HF_ENDPOINT must be an address such as ${HUB}, with no password in it.`);
}

async function checkSpace(folder: string, needed: number): Promise<void> {
  const { bavail, bsize, blocks } = await statfs(folder);
  // Some network drives report no size at all.
  if (blocks === 0 || bavail * bsize >= needed) return;
  const megabytes = (bytes: number) => `${Math.round(bytes / 1e6).toLocaleString("en-US")} MB`;
  const problem = `${folder} has ${megabytes(bavail * bsize)} free, and this needs ${megabytes(needed)}.`;
  throw new ProdropError("limit-exceeded", `${problem} Make room, or set PRODROP_CACHE to a folder on another disk.`);
}

async function isWhole(weights: string): Promise<boolean> {
  const file = await open(weights).catch(() => undefined);
  const recorded = await readFile(`${weights}.sha256`, "utf8").catch(() => undefined);
  return file !== undefined && (await digestOf(file).finally(() => file.close())) === recorded;
}

async function digestOf(file: FileHandle, onProgress?: (done: number) => void): Promise<string> {
  const [hash, buffer] = [createHash("sha256"), new Uint8Array(2 ** 22)];
  for (let position = 0; ; onProgress?.(position)) {
    const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
    if (bytesRead === 0) return hash.digest("hex");
    hash.update(buffer.subarray(0, bytesRead));
    position += bytesRead;
  }
}
