import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { installWeights } from "../../src/cli/download/install.js";
import { cachedWeights } from "../../src/node/model-files.js";
import { folderWith, start } from "./spawn.js";

function safetensors(dtype: "F32" | "BF16", matrices: Record<string, number[][]>): Buffer {
  const header = {};
  let data = Buffer.alloc(0);
  for (const [name, rows] of Object.entries(matrices)) {
    const floats = Float32Array.from(rows.flat());
    const values = dtype === "F32" ? floats : new Uint16Array(floats.buffer).filter((_, at) => at % 2 === 1);
    const data_offsets = [data.length, data.length + values.byteLength];
    header[name] = { dtype, shape: [rows.length, rows[0].length], data_offsets };
    data = Buffer.concat([data, Buffer.from(values.buffer)]);
  }
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, data]);
}

const PUBLISHED = safetensors("F32", {
  "roberta.embeddings.word_embeddings.weight": [
    [127, 2.5, -3.5],
    [1, 1, 1],
    [0, -254, 7],
  ],
  query: [
    [60, 9, 9],
    [-120, 8, 19],
  ],
});
const ADAPTERS = safetensors("BF16", { "p.up": [[1], [-2]], "p.down": [[3, 0.5, 1]] });
const RECIPE = {
  repository: "some/encoder",
  revision: "abc",
  bytes: 64,
  offsets: { "pieces.rounded": 0, "pieces.scales": 8, "p.rounded": 16, "p.scales": 24 },
  products: [{ name: "p", source: "query", repeated: [1] }],
  pieceRows: [2, 0],
};

const bytesOf = (...values: number[]) => Buffer.from(Int8Array.from(values).buffer);
const floatsOf = (...values: number[]) => Buffer.from(Float32Array.from(values).buffer);
// With its adapters the matrix is [63, 9.5, 10], [-126, 7, 17]. Halves round to the even number.
const EXPECTED = Buffer.concat(
  [bytesOf(0, -127, 4, 127, 2, -4, 0, 0), floatsOf(2, 1), bytesOf(63, -63, 10, 4, 10, 8, 10, 4), floatsOf(1, 2)],
  RECIPE.bytes,
);

const filesOf = (recipe = RECIPE, adapters = ADAPTERS) => ({ recipe: Buffer.from(JSON.stringify(recipe)), adapters });
const published = { bytes: PUBLISHED.length, sha256: createHash("sha256").update(PUBLISHED).digest("hex") };
const install = (own = {}) => installWeights({ files: filesOf(), published, begin: () => () => {}, ...own });

type Answer = (response: ServerResponse, from: number) => void;
const whole: Answer = (response, from) => response.writeHead(206).end(PUBLISHED.subarray(from));
const breakingAfter =
  (count: number): Answer =>
  (response, from) =>
    response.writeHead(206).write(PUBLISHED.subarray(from, from + count), () => response.socket?.end());
const status =
  (code: number): Answer =>
  (response) =>
    response.writeHead(code).end();

/** A hub that gives these answers in turn, and an empty cache. */
async function hub(...answers: Answer[]) {
  const requests: string[] = [];
  const server = createServer(({ url, headers }, response) => {
    const answer = answers[requests.push(`${url} ${headers.range}`) - 1] ?? status(500);
    answer(response, Number(/\d+/.exec(headers.range ?? "0")));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cache = folderWith({});
  vi.stubEnv("PRODROP_CACHE", cache);
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(server.address() as AddressInfo).port}/mirror/`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return { requests, cache, server };
}

test("builds the weights from the published file and the adapters, keeps only them, and does so once", async () => {
  const { requests, cache } = await hub(whole);
  const ends: boolean[] = [];
  const weights = await install({ begin: (_, total) => (done) => ends.push(done === total) });
  expect(readFileSync(weights)).toEqual(EXPECTED);
  expect(ends).toContain(true);
  expect(readdirSync(cache)).toEqual([expect.stringMatching(/^large-/)]);
  expect(await install()).toBe(weights);
  expect(requests).toEqual(["/mirror/some/encoder/resolve/abc/model.safetensors bytes=0-"]);
});

test("reconnects, and a later run continues where that failed", async () => {
  const { requests } = await hub(breakingAfter(50), breakingAfter(20), breakingAfter(0), whole);
  await expect(install()).rejects.toThrow(/broke off \(other side closed\)\. Run this again to continue/);
  expect(readFileSync(await install())).toEqual(EXPECTED);
  expect(requests.map((request) => request.split("=")[1])).toEqual(["0-", "50-", "70-", "70-"]);
});

test("starts again with a server that knows no ranges", async () => {
  await hub(breakingAfter(50), (response) => response.end(PUBLISHED));
  expect(readFileSync(await install())).toEqual(EXPECTED);
});

test("two runs at once both succeed", async () => {
  await hub(whole, whole);
  for (const weights of await Promise.all([install(), install()])) expect(readFileSync(weights)).toEqual(EXPECTED);
});

test("a damaged download is deleted, and damaged weights are built again", async () => {
  const { cache } = await hub((response) => response.end(Buffer.alloc(PUBLISHED.length)), whole, whole);
  await expect(install()).rejects.toThrow(/whose SHA-256 is \w{64}\. It has been deleted/);
  expect(readdirSync(cache)).toEqual([]);
  writeFileSync(await install(), Buffer.alloc(RECIPE.bytes));
  expect(readFileSync(await install())).toEqual(EXPECTED);
});

test.each<[Answer, RegExp]>([
  [status(404), /model\.safetensors: the server answered with status 404/],
  [(response) => response.end("<p>Sign in</p>"), /the server offers 14 bytes/],
])("names what a server did wrong: %#", async (answer, message) => {
  await hub(answer);
  await expect(install()).rejects.toThrow(message);
});

test("names a network error, a bad endpoint, a full disk and a cache that is no folder", async () => {
  const { server, cache } = await hub();
  server.close();
  await expect(install()).rejects.toThrow(/Cannot fetch .*ECONNREFUSED/);
  await expect(install({ files: filesOf({ ...RECIPE, bytes: 1e17 }) })).rejects.toThrow(/MB free, and this needs/);
  vi.stubEnv("HF_ENDPOINT", "mirror");
  await expect(install()).rejects.toThrow(/HF_ENDPOINT must be an address/);
  writeFileSync(join(cache, "file"), "");
  vi.stubEnv("PRODROP_CACHE", join(cache, "file", "below"));
  await expect(install()).rejects.toThrow(/Cannot write to .*below .*: not a directory/);
});

test("a local copy needs no network, and is never deleted", async () => {
  const { requests } = await hub();
  const folder = folderWith({ good: PUBLISHED, bad: "other" });
  await expect(install({ from: join(folder, "bad") })).rejects.toThrow(/bad is not some\/encoder's model/);
  await expect(install({ from: folder })).rejects.toThrow(/Cannot read .*: it is a folder/);
  expect(readFileSync(await install({ from: join(folder, "good") }))).toEqual(EXPECTED);
  expect([requests, existsSync(join(folder, "good")), existsSync(join(folder, "bad"))]).toEqual([[], true, true]);
});

test("another recipe or other adapters have other weights", async () => {
  const releases = [filesOf(), filesOf({ ...RECIPE, revision: "def" }), filesOf(RECIPE, Buffer.from("other"))];
  expect(new Set(await Promise.all(releases.map(cachedWeights))).size).toBe(3);
});

test.each(["resolve", "rewrite", "serve --port 0", "site out"])("%s says how to get the large model", async (words) => {
  const cwd = folderWith({});
  const options = { cwd, input: "Ana llegó tarde. Estaba cansada.", env: { PRODROP_CACHE: cwd } };
  const { status, stderr } = await start("../../src/cli/main.ts", [...words.split(" "), "--model", "large"], options)
    .finished;
  expect([status, stderr]).toEqual([1, expect.stringContaining("Run `npx prodrop download large`")]);
});
