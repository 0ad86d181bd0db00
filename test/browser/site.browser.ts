import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, context } from "esbuild";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeSite } from "../../src/cli/write-site.js";
import { answered, launch, newTab } from "./chromium.js";

const host = await context({});
const top = await mkdtemp(join(tmpdir(), "prodrop-"));
const root = join(top, "some/path");
let browser: Browser;
let url: string;

beforeAll(async () => {
  await writeSite(root, {});
  const { port } = await host.serve({ servedir: top, host: "127.0.0.1", port: 0 });
  url = `http://127.0.0.1:${port}/some/path/`;
  browser = await launch();
});
afterAll(async () => {
  await browser.close();
  await host.dispose();
  await rm(top, { recursive: true });
});

test("the static site shows the download and works under any path, with no special headers", async () => {
  const { page, requests, errors } = await newTab(browser);
  await page.addInitScript(() => {
    const note = () => {
      if (document.querySelector("#status")?.textContent?.startsWith("Download")) window.name = "seen";
    };
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  await answered(page);
  expect(await page.evaluate(() => window.name)).toBe("seen");
  expect(await page.locator("[data-pronoun]").count()).toBeGreaterThan(3);
  expect(requests.filter((request) => !request.startsWith(`GET ${url}`))).toEqual([]);
  expect(errors).toEqual([]);
  await page.close();
});

test("the page names a model file that is missing", async () => {
  const { page } = await newTab(browser);
  await page.context().route("**/pieces.json", (route) => route.fulfill({ status: 404 }));
  await page.goto(url);
  await expect(answered(page)).rejects.toThrow(/pieces\.json \(status 404\)/);
  await page.close();
});

test("the library's browser entry bundles with no settings, reports its download and resolves", async () => {
  const contents = `
    import { load } from "../../src/browser.js";
    let done;
    window.outcome = load({ model: "model", wasm: "runtime/ort-wasm-simd-threaded.wasm", onProgress: (d) => (done = d) })
      .then((resolver) => resolver.resolve("Ana llegó tarde. Estaba cansada."))
      .then(({ pronouns }) => ({ done, pronouns }));`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  await build({ stdin, bundle: true, format: "esm", outfile: join(root, "own.js") });
  await writeFile(
    join(root, "own.html"),
    '<link rel="icon" href="icon.svg"><script type="module" src="own.js"></script>',
  );
  const { page, errors } = await newTab(browser);
  await page.goto(`${url}own.html`);
  expect(errors).toEqual([]);
  const pronouns = [{ text: "Estaba", antecedent: { text: "Ana" } }];
  expect(await page.evaluate("window.outcome")).toMatchObject({ done: 1, pronouns });
});
