import { readFile } from "node:fs/promises";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readConllu } from "../../src/read/conllu/read.js";
import { paragraph, run, wordFile } from "../read/word-file.js";
import { type Served, serve } from "../server/serve.js";
import { answered, launch, newTab } from "./chromium.js";

const TEXT = "Ana llegó tarde. Estaba cansada.";

let browser: Browser;
let server: Served;
let tab: Awaited<ReturnType<typeof newTab>>;
let page: Page;

// One tab serves every test, since each load compiles the runtime and the model.
beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), serve()]);
  tab = await newTab(browser, { permissions: ["clipboard-read", "clipboard-write"] });
  page = tab.page;
  await page.goto(server.url);
  await answered(page);
});
afterAll(async () => {
  await browser.close();
  await server.close();
});

async function submit(text: string, resolver = "neural") {
  await page.fill("#text", text);
  await page.getByLabel("Resolver").selectOption(resolver);
}

async function resolve(text: string, resolver?: string) {
  await submit(text, resolver);
  await answered(page);
}

async function downloaded(format: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel(`Download ${format}`).click()]);
  return readFile(await download.path(), "utf8");
}

async function drop(bytes: Uint8Array, name = "cuento.txt") {
  const dataTransfer = await page.evaluateHandle(
    ({ content, name }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], name));
      return transfer;
    },
    { content: Array.from(bytes), name },
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

const problem = () => page.locator("#problem:visible").textContent();

test("the keyboard alone resolves a text and opens a pronoun's candidates", async () => {
  await page.fill("#text", TEXT);
  await page.keyboard.press("Control+Enter");
  await answered(page);
  await page.focus("#html");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await page.textContent(".card h3")).toBe("Estaba → Ana");
  expect(await page.textContent(".candidates li")).toMatch(/^Ana\d+%$/);
});

test("the chosen pronoun shows SUPAR's trace, then Hobbs's tree", async () => {
  await resolve(TEXT, "supar");
  await page.click("[data-pronoun]");
  expect(await page.textContent(".trace")).toContain('antecedent "Ana"');
  await resolve(TEXT, "hobbs");
  await page.getByLabel("Enlarge the tree").click();
  expect(await page.textContent("dialog[open] svg")).toContain("anaphor");
  await page.keyboard.press("Escape");
});

test("the rewritten text is copied, and the answer downloaded", async () => {
  await resolve(TEXT, "supar");
  await page.click("#copy");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("Ana llegó tarde. Ana estaba cansada.");
  await page.getByRole("radio", { name: "Pronouns" }).check();
  expect(await page.textContent("#rewritten")).toBe("Ana llegó tarde. Ella estaba cansada.");
  expect(JSON.parse(await downloaded("JSON"))).toMatchObject({ text: TEXT, pronouns: [{ text: "Estaba" }] });
  expect(readConllu(await downloaded("CoNLL-U"), { file: "download" })).toMatchObject([{ text: TEXT }]);
  expect(await downloaded("HTML")).toContain('data-label="Ana"');
});

test("a dropped file is resolved as Windows saves it, or refused with the cause", async () => {
  await drop(Buffer.from(TEXT, "latin1"));
  expect(await problem()).toContain("cuento.txt is not in UTF-8");
  await page.selectOption("#encoding", "windows-1252");
  await expect.poll(() => page.inputValue("#text")).toBe(TEXT);
  await drop(Buffer.from("\uFEFFPedro salió.\r\nTenía prisa.\r\n"));
  await page.getByRole("button", { name: "Tenía, dropped subject: Pedro" }).waitFor();
  expect(await page.textContent("#reading .text")).toBe("Pedro salió.\nTenía prisa.\n");
});

const shown = (selector: string) => expect.poll(() => page.textContent(selector), { timeout: 60_000 });

test("subtitles show their speech, and are rewritten with their times intact", async () => {
  const srt =
    "1\n00:00:01,000 --> 00:00:02,000\nAna llegó tarde.\n\n2\n00:00:02,000 --> 00:00:03,000\nEstaba cansada.\n";
  await page.getByRole("radio", { name: "Names" }).check();
  await drop(Buffer.from(`\uFEFF${srt}`, "utf16le"), "film.srt");
  await shown("#rewritten").toBe(srt.replace("Estaba", "Ana estaba"));
  expect(await page.textContent("#reading .text")).toBe(TEXT);
  expect(JSON.parse(await downloaded("JSON"))).toMatchObject({
    text: srt,
    pronouns: [{ start: srt.indexOf("Estaba") }],
  });
});

test("records are shown one at a time, and a Word document by its text", async () => {
  await drop(Buffer.from("id;frase\na;Eva vino ayer.\nb;Estaba cansada.\n"), "frases.csv");
  await shown("#problem").toContain("under Text field");
  await page.fill("#text-field", "frase");
  await page.keyboard.press("Enter");
  await shown("#reading .text").toBe("Eva vino ayer.");
  await page.selectOption("#record", "b");
  await shown("#rewritten").toBe("Estaba cansada.");
  await drop(wordFile(paragraph(run(TEXT)) + paragraph(run("Zeynep dün okula gitti."))), "cuento.docx");
  await shown("#warnings").toMatch(/looks like Turkish.*under Language/);
  expect(await page.isVisible("#record")).toBe(false);
});

test("markup in the text stays text", async () => {
  const text = 'Ana <img src="x"> llegó a la casa de <b>Luis</b>. Estaba muy cansada.';
  await resolve(text, "hobbs");
  await page.locator("[data-pronoun]").last().click();
  expect(await page.textContent("#reading .text")).toBe(text);
  expect(await page.locator("#result img, #result .text b").count()).toBe(0);
});

test.each([
  ["", "neural", "no text"],
  ["a ".repeat(100_001), "neural", "200,000 characters"],
  ["This is what they have said to the others.", "neural", "neither Spanish nor Turkish"],
  ["Ayşe eve geldi. Çok yorgundu.", "supar", "SUPAR does not resolve"],
])("refusal %#", async (text, resolver, message) => {
  await submit(text, resolver);
  expect(await problem()).toContain(message);
});

test("a long text shows progress and can be stopped", async () => {
  await submit(`${TEXT} `.repeat(5000));
  await page.waitForFunction(() => Number(document.querySelector("progress")?.value) > 0);
  await page.click("#stop");
  await resolve(TEXT);
  expect(await page.textContent("#summary")).toBe("Spanish · 1 pronoun, 1 dropped");
});

test("a Turkish example fits a phone's width", async () => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.getByRole("button", { name: "tr Story" }).click();
  await answered(page);
  await page.locator("[data-pronoun]").first().click();
  expect(await page.textContent("#summary")).toMatch(/^Turkish/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("all that sent no text anywhere and logged no error", () => {
  const isOwnFile = (request: string) => request.startsWith(`GET ${server.url}/`) && !request.includes("?");
  expect(tab.requests.filter((request) => !isOwnFile(request))).toEqual([]);
  expect(tab.errors).toEqual([]);
});

test("a later visit takes the model from the browser's storage", async () => {
  tab.requests.length = 0;
  await page.goto(server.url);
  await answered(page);
  expect(tab.requests.filter((request) => request.endsWith("encoder.bin"))).toEqual([
    `HEAD ${server.url}/model/encoder.bin`,
  ]);
});
