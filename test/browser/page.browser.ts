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
  await page.getByLabel("Download").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(`[data-download="${format}"]`)]);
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
  await page.getByLabel("Download").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await page.textContent(".card h3")).toBe("Estaba → Ana");
  expect(await page.textContent(".candidates li")).toMatch(/^1Ana\d+%$/);
  await page.keyboard.press("Tab");
  expect(await focused()).toBe("Close");
  await page.keyboard.press("Shift+Tab");
  expect(await focused()).toMatch(/^Estaba/);
});

test("the chosen pronoun shows SUPAR's trace, then Hobbs's tree", async () => {
  await resolve(TEXT, "supar");
  await page.click("[data-pronoun]");
  expect(await page.textContent(".trace")).toContain('antecedent "Ana"');
  await resolve(TEXT, "hobbs");
  await page.getByLabel("Enlarge the tree").click();
  expect(await page.textContent("dialog[open] svg")).toContain("anaphor");
  await page.locator("dialog").getByRole("button", { name: "Close" }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
});

test("the rewritten text is copied, and the answer downloaded", async () => {
  await resolve(TEXT, "supar");
  await page.click("#copy");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("Ana llegó tarde. Ana estaba cansada.");
  await page.getByRole("radio", { name: "Pronouns" }).check();
  expect(await page.textContent("#rewritten")).toBe("Ana llegó tarde. Ella estaba cansada.");
  expect(JSON.parse(await downloaded("json"))).toMatchObject({ text: TEXT, pronouns: [{ text: "Estaba" }] });
  expect(readConllu(await downloaded("conllu"), { file: "download" })).toMatchObject([{ text: TEXT }]);
  expect(await downloaded("html")).toContain('data-label="Ana"');
});

test("a dropped file is resolved as Windows saves it, or refused with the cause", async () => {
  await drop(Buffer.from(TEXT, "latin1"));
  expect(await problem()).toContain("cuento.txt is not in UTF-8");
  await page.selectOption("#encoding", "windows-1252");
  await expect.poll(() => page.inputValue("#text")).toBe(TEXT);
  await drop(Buffer.from("\uFEFFPedro salió.\r\nTenía prisa.\r\n"));
  await page.getByRole("button", { name: "Tenía, dropped subject: Pedro" }).waitFor();
  expect(await page.textContent("#sheet")).toContain("Pedro salió.\nTenía prisa.\n");
});

const shown = (selector: string) => expect.poll(() => page.textContent(selector), { timeout: 180_000 });

test("subtitles show their speech, and are rewritten with their times intact", async () => {
  const srt =
    "1\n00:00:01,000 --> 00:00:02,000\nAna llegó tarde.\n\n2\n00:00:02,000 --> 00:00:03,000\nEstaba cansada.\n";
  await page.getByRole("radio", { name: "Names" }).check();
  await drop(Buffer.from(`\uFEFF${srt}`, "utf16le"), "film.srt");
  await shown("#rewritten").toBe(`\uFEFF${srt.replace("Estaba", "Ana estaba")}`);
  expect(await page.textContent("#sheet")).toBe(TEXT);
  expect(JSON.parse(await downloaded("json"))).toMatchObject({
    text: `\uFEFF${srt}`,
    pronouns: [{ start: 1 + srt.indexOf("Estaba") }],
  });
  expect(await downloaded("notes")).toContain("Estaba → Ana");
});

test("records are shown one at a time, and a Word document by its text", async () => {
  await drop(Buffer.from("id;frase\na;Eva vino ayer.\nb;Estaba cansada.\n"), "frases.csv");
  await shown("#problem").toContain("under Text field");
  await page.fill("#text-field", "frase");
  await page.keyboard.press("Enter");
  await shown("#sheet").toBe("Eva vino ayer.");
  await page.selectOption("#record", "b");
  await shown("#rewritten").toBe("Estaba cansada.");
  await drop(wordFile(paragraph(run(TEXT)) + paragraph(run("Zeynep dün okula gitti."))), "cuento.docx");
  await shown("#note").toMatch(/looks like Turkish.*under Language/);
  expect(await page.isVisible("#record")).toBe(false);
});

test("markup in the text stays text", async () => {
  const text = 'Ana <img src="x"> llegó a la casa de <b>Luis</b>. Estaba muy cansada.';
  await resolve(text, "hobbs");
  await page.locator("[data-pronoun]").last().click();
  expect(await page.textContent("#sheet")).toBe(text);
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
  expect(await page.isVisible("#result")).toBe(false);
});

const PAIR = "Luis vio a Eva en la plaza. Estaba cansada.";
const label = () => page.locator("#sheet .zero").last().getAttribute("data-label");
const focused = () =>
  page.evaluate(() => document.activeElement?.getAttribute("aria-label") ?? document.activeElement?.id);

async function press(...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
  await answered(page);
}

test("the keyboard corrects a link, undoes it and redoes it, and the focus stays on the pronoun", async () => {
  await resolve(PAIR);
  await page.locator("#sheet .zero").last().focus();
  await press("Enter", "0");
  expect(await focused()).toMatch(/^Estaba, dropped subject: \(not named\).*settled$/);
  await page.getByText("Something else").press("Enter");
  await page.getByLabel("A name").fill("Rosa");
  await press("Enter");
  expect([await label(), await focused()]).toEqual(["Rosa", expect.stringContaining("Rosa")]);
  await press("Control+z");
  expect(await label()).toBe("(not named)");
  await press("Control+Shift+Z");
  expect(await page.textContent("#rewritten")).toContain("Rosa estaba cansada.");
});

test("a click on words in the text links to them, and the cast renames them and gives their English", async () => {
  await page.locator("#sheet .text").click({ position: { x: 48, y: 46 } });
  await page.getByRole("button", { name: /refers to .?Luis/ }).click();
  await answered(page);
  await page.locator("#cast").getByRole("button", { name: "Luis" }).click();
  await page.getByLabel("New name").fill("Luisa <b>");
  await press("Enter");
  await page.locator("#cast").getByRole("button", { name: "she", exact: true }).click();
  await answered(page);
  expect([await label(), await page.getAttribute("#sheet .zero", "data-english")]).toEqual(["Luisa <b>", "she"]);
});

test("corrections survive an example, an edit and a reload, open from their download, and can be cleared", async () => {
  await page.getByRole("button", { name: "es News" }).click();
  await answered(page);
  await page
    .locator("#kept")
    .getByRole("button", { name: /^Luis vio/ })
    .click();
  await answered(page);
  await page.fill("#text", `Llovía. ${PAIR}`);
  await shown("#note").toContain("The text has changed");
  await page.reload();
  await answered(page);
  expect([await page.textContent("#sheet"), await label()]).toEqual([`Llovía. ${PAIR}`, "Luisa <b>"]);

  const labelled = await downloaded("labelled");
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#clear");
  await answered(page);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Luis");
  await drop(Buffer.from(labelled), "text.labelled.jsonl");
  await expect.poll(label, { timeout: 60_000 }).toBe("Luisa <b>");
});

test("a file of facts names the topic, and the form changes it", async () => {
  await resolve("Nació en la ciudad de Lugo.");
  await drop(Buffer.from('{"topic": "Rosa Gil"}'), "cast.json");
  await expect.poll(label, { timeout: 60_000 }).toMatch(/^Rosa Gil/);
  await page.getByText("About this text").click();
  await page.getByLabel("It is about").fill("Eva Pons");
  await press("Enter");
  expect(await label()).toMatch(/^Eva Pons/);
});

test("a long text shows its first paragraphs, and Stop says so and keeps the focus", async () => {
  await drop(Buffer.from(`${TEXT}\n`.repeat(3000)));
  await shown("#note").toContain("first paragraphs");
  await page.locator("#stop").press("Enter");
  expect([await page.textContent("#note"), await focused()]).toEqual([expect.stringMatching(/^Stopped/), "resolve"]);
  expect(await page.getByLabel("Download").isVisible()).toBe(false);
  await resolve(TEXT);
  expect(await page.textContent("#summary")).toBe("Spanish · 1 pronoun, 1 dropped");
});

test("a long name fits a phone's width", async () => {
  await page.setViewportSize({ width: 320, height: 640 });
  await resolve("Ayşe eve geldi. Arkadaşlarından bahsediyordu.");
  await page.locator("[data-pronoun]").first().click();
  await page.getByText("Something else").click();
  await page.getByLabel("A name").fill("Müzeyyen Muhammedoğulları Hanım");
  await press("Enter");
  expect(await page.textContent("#summary")).toMatch(/^Turkish/);
  const widths = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.querySelector(".text")?.scrollWidth,
  ]);
  expect(widths).toEqual([320, await page.locator("#sheet").evaluate((sheet) => sheet.clientWidth)]);
});

test("all that sent no text anywhere and logged no error", () => {
  // A reload asks with HEAD whether the model has changed.
  const isOwnFile = (request: string) =>
    ["GET", "HEAD"].some((method) => request.startsWith(`${method} ${server.url}/`)) && !request.includes("?");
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
