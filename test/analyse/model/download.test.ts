import { afterEach, expect, test, vi } from "vitest";
import { download } from "../../../src/analyse/model/download.js";

afterEach(() => vi.unstubAllGlobals());

/** A host with one file, and a visit that gives the file's text and the requests that it took. */
function host(file: { text: string; headers: Record<string, string> }) {
  return async () => {
    const methods: string[] = [];
    vi.stubGlobal("fetch", async (_, { method = "GET" }) => {
      methods.push(method);
      return new Response(method === "GET" ? file.text : null, file);
    });
    const [bytes] = await download([new URL("https://site.example/encoder.bin")]);
    return [new TextDecoder().decode(bytes), ...methods];
  };
}

function withStorage(): void {
  const kept = new Map<string, Response>();
  const cache = { match: (url) => kept.get(`${url}`)?.clone(), put: (url, response) => kept.set(`${url}`, response) };
  vi.stubGlobal("caches", { open: async () => cache });
}

test.each(["etag", "last-modified"])("a file is kept between visits until its %s changes", async (header) => {
  withStorage();
  const file = { text: "old", headers: { [header]: "1" } };
  const visit = host(file);
  expect(await visit()).toEqual(["old", "GET"]);
  expect(await visit()).toEqual(["old", "HEAD"]);
  Object.assign(file, { text: "new", headers: { [header]: "2" } });
  expect(await visit()).toEqual(["new", "HEAD", "GET"]);
  expect(await visit()).toEqual(["new", "HEAD"]);
});

test("with no storage, or no way to tell a change, a file is fetched each time", async () => {
  const tagged = host({ text: "a", headers: { etag: "1" } });
  expect([...(await tagged()), ...(await tagged())]).toEqual(["a", "GET", "a", "GET"]);
  withStorage();
  const untagged = host({ text: "b", headers: {} });
  expect([...(await untagged()), ...(await untagged())]).toEqual(["b", "GET", "b", "GET"]);
});
