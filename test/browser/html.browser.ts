import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { HTML_FRAME, writeHtml } from "../../src/write/html/html.js";
import { sample } from "../write/html-sample.js";
import { launch, newTab } from "./chromium.js";

let browser: Browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

test("the HTML file lights one document's chain on hover and focus, and shows cards by keyboard", async () => {
  const { page, requests, errors } = await newTab(browser);
  await page.setContent(HTML_FRAME.before + writeHtml(sample()) + writeHtml(sample("<b>Eva")) + HTML_FRAME.after);
  const lit = () => page.locator(".text .lit").allTextContents();
  const card = () => page.locator(".card h3").allTextContents();

  await page.locator(".phrase", { hasText: "Pedro" }).first().hover();
  expect(await lit()).toEqual(["lo", "Pedro"]);
  await page.locator("article").last().getByRole("button", { name: "vio, dropped subject" }).focus();
  expect(await lit()).toEqual(["<b>Eva", ""]);
  await page.keyboard.press("Enter");
  expect(await card()).toEqual(["vio → <b>Eva"]);
  await page.keyboard.press("ArrowRight");
  expect(await card()).toEqual(["lo → Pedro"]);
  await page.keyboard.press("Escape");
  expect(await card()).toEqual([]);
  expect({ requests, errors }).toEqual({ requests: [], errors: [] });
});
