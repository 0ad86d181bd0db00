import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const PATIENCE_MS = 180_000;

/** The browser that `CHROMIUM` names, or else the first on the PATH. */
export function launch(graphics = ["--disable-gpu"]): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM to its full path.");
  return chromium.launch({ executablePath, args: [...graphics, "--disable-quic"], timeout: PATIENCE_MS });
}

/** A new tab, with every address that it asks for and every error that it reports. */
export async function newTab(browser: Browser, options: BrowserContextOptions = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const requests: string[] = [];
  const errors: string[] = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return { page, requests, errors };
}

/** Waits for the page's answer, and fails with the page's own message if there is none. */
export async function answered(page: Page): Promise<void> {
  await page.locator('#result[aria-busy="false"]:visible, #problem:visible').first().waitFor();
  const problem = await page.locator("#problem").textContent();
  if (problem) throw new Error(problem);
}
