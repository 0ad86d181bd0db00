import { once } from "node:events";
import { get, request } from "node:http";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Served, serve } from "./serve.js";

const TEXT = "Ana llegó tarde. Estaba cansada.";
const LONG = `${TEXT} `.repeat(25_000);
const PATIENCE = { timeout: 60_000, interval: 100 };

let server: Served;
beforeAll(async () => {
  server = await serve({ jobs: 1, queue: 1, maxBytes: 1_000_000, allowHost: ["Proxy.test"] });
});
afterAll(() => server.close());

async function send(path: string, init?: RequestInit) {
  const response = await fetch(server.url + path, init);
  return { status: response.status, body: await response.json() };
}
const postRaw = (path: string, body: BodyInit, init?: RequestInit) =>
  send(path, { method: "POST", headers: { "content-type": "application/json" }, body, ...init });
const post = (path: string, body: unknown, init?: RequestInit) => postRaw(path, JSON.stringify(body), init);
const health = async () => (await send("/health")).body;
const failure = (status: number, code: string, message: RegExp) => ({
  status,
  body: { error: { code, message: expect.stringMatching(message) } },
});

describe("answers", () => {
  test("/resolve gives the document", async () => {
    const { body } = await post("/resolve", { text: TEXT, id: 7, resolver: "supar", explain: true });
    const pronoun = { text: "Estaba", antecedent: { text: "Ana" }, explanation: { resolver: "supar" } };
    expect(body).toMatchObject({ id: 7, language: "es", pronouns: [pronoun] });
  });

  test("/rewrite gives the text and its edits", async () => {
    const { body } = await post("/rewrite", { text: TEXT, resolver: "supar" });
    expect(body).toMatchObject({ text: "Ana llegó tarde. Ana estaba cansada.", edits: [{ start: 17 }] });
  });

  test("offsets count code points both ways on request", async () => {
    const common = { text: `Hola 😀😀. ${TEXT}`, resolver: "supar", offsets: "codepoints" };
    expect((await post("/resolve", common)).body.pronouns).toMatchObject([{ start: 26, end: 32 }]);
    expect((await post("/rewrite", { ...common, chunks: [{ start: 26, end: 41 }] })).body).toMatchObject({
      edits: [{ start: 26, pronoun: { start: 26, end: 32 } }],
      chunks: ["Ana estaba cansada."],
    });
  });

  test("a 64-bit id keeps its digits", async () => {
    expect((await postRaw("/resolve", '{"text": "", "id": 9007199254740993}')).body.id).toBe("9007199254740993");
  });

  test("a byte-order mark and CRLF in the body change nothing", async () => {
    const { body } = await postRaw("/resolve", `\uFEFF{\r\n"text": "${TEXT}"}\r\n`);
    expect(body).toEqual((await post("/resolve", { text: TEXT })).body);
  });

  test.each(["/resolve", "/rewrite"])("%s answers its own example as the OpenAPI description says", async (path) => {
    const { requestBody, responses } = (await send("/openapi.json")).body.paths[path].post;
    const request = requestBody.content["application/json"];
    const { body } = await post(path, request.example);
    const judge = new Ajv2020({ allowUnionTypes: true });
    expect(judge.validate(responses[200].content["application/json"].schema, body)).toBe(true);
    const bodies = [request.example, { text: "", lang: "es" }, { text: "", settings: { preferences: ["x"] } }];
    expect(bodies.map((one) => judge.validate(request.schema, one))).toEqual([true, false, false]);
  });
});

describe("refusals", () => {
  test.each([
    [{}, failure(400, "invalid-input", /text is missing/)],
    [null, failure(400, "invalid-input", /Use an object/)],
    [{ text: 5 }, failure(400, "invalid-input", /text cannot be 5/)],
    [{ text: TEXT, lang: "es" }, failure(400, "invalid-option", /Unknown option "lang".*language/)],
    [{ text: TEXT, resolver: "x" }, failure(400, "invalid-option", /neural, supar/)],
    [{ text: TEXT, settings: { x: 1 } }, failure(400, "invalid-option", /Unknown option "settings.x"/)],
    [{ text: "Ali geldi.", language: "tr", resolver: "supar" }, failure(400, "invalid-option", /supar does not/)],
    [{ text: "This is what they have said to the others." }, failure(422, "unsupported-language", /neither/)],
  ])("%j", async (body, expected) => {
    expect(await post("/resolve", body)).toEqual(expected);
  });

  test("of what is not JSON in UTF-8", async () => {
    expect(await postRaw("/resolve", "{")).toEqual(failure(400, "invalid-input", /must be JSON/));
    const latin1 = Buffer.from('{"text":"llegó"}', "latin1");
    expect(await postRaw("/resolve", latin1)).toEqual(failure(400, "invalid-input", /UTF-8/));
    expect(await postRaw("/resolve", TEXT, { headers: {} })).toEqual(
      failure(415, "invalid-input", /application\/json/),
    );
  });

  test("of a body past the limit", async () => {
    expect(await post("/resolve", { text: "a".repeat(1_000_000) })).toEqual(
      failure(413, "limit-exceeded", /--max-bytes/),
    );
  });

  test.each(["/resolve", "/package.json", "/model/..%2Fpackage.json", "/%zz"])("of GET %s", async (path) => {
    expect(await send(path)).toEqual(failure(404, "not-found", /POST \/resolve/));
  });

  test("of deeply nested bodies, after which the server goes on", async () => {
    const deep = "[".repeat(20_000) + "]".repeat(20_000);
    for (const field of [
      `"settings":{"a":${deep}}`,
      `"settings":{"semantics":{"verbs":{"a":${deep}}}}`,
      `"id":${deep}`,
    ]) {
      expect((await postRaw("/resolve", `{"text":"",${field}}`)).status).toBe(400);
    }
    expect((await postRaw("/rewrite", `{"text":"","chunks":[{"start":0,"end":0,"own":${deep}}]}`)).status).toBe(200);
  });

  test.each([
    ["localhost:80", 200],
    ["[::1]:80", 200],
    ["proxy.test:443", 200],
    ["other.test", 403],
    ["localhost.other.test", 403],
    ["127.0.0.1.other.test", 403],
  ])("of foreign names: Host %s gets %i", async (host, status) => {
    const [response] = await once(get(`${server.url}/health`, { headers: { host } }), "response");
    expect(response.resume().statusCode).toBe(status);
  });
});

test("under load health answers, the queue is bounded, and hanging up frees a place and stops the work", async () => {
  const hangUps = [];
  for (const load of [{ running: 1 }, { waiting: 1 }]) {
    const caller = new AbortController();
    post("/resolve", { text: LONG }, { signal: caller.signal }).catch(() => {});
    hangUps.push(() => caller.abort());
    await expect.poll(health, PATIENCE).toMatchObject(load);
  }
  expect(await post("/resolve", { text: TEXT })).toEqual(failure(503, "busy", /queue is full/));
  hangUps[1]?.();
  await expect.poll(health, PATIENCE).toEqual({ status: "ok", version: "1.2.3", running: 1, waiting: 0 });
  const next = post("/resolve", { text: TEXT });
  await expect.poll(health, PATIENCE).toMatchObject({ waiting: 1 });
  hangUps[0]?.();
  expect((await next).status).toBe(200);
});

test.each([
  ["/", "text/html"],
  ["/worker.js", "javascript"],
  ["/model/encoder.onnx", "octet-stream"],
  ["/runtime/onnxruntime.js", "javascript"],
  ["/runtime/ort-wasm-simd-threaded.wasm", "application/wasm"],
])("%s is served as %s", async (path, type) => {
  const { status, headers } = await fetch(server.url + path, { method: "HEAD" });
  expect([status, headers.get("content-type")]).toEqual([200, expect.stringContaining(type)]);
});

test("an upload that breaks off is no fault of the server's", async () => {
  const headers = { "content-type": "application/json", "content-length": 1000, expect: "100-continue" };
  const upload = request(`${server.url}/resolve`, { method: "POST", headers }).on("error", () => {});
  await once(upload, "continue");
  upload.write("{", () => upload.destroy());
  expect((await post("/resolve", { text: TEXT })).status).toBe(200);
});

test("a file that the browser has is not sent again", async () => {
  const etag = (await fetch(`${server.url}/page.js`)).headers.get("etag");
  expect((await fetch(`${server.url}/page.js`, { headers: { "if-none-match": etag } })).status).toBe(304);
});
