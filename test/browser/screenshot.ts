// Retakes docs/images/page.png: npm run screenshot
import { fileURLToPath } from "node:url";
import { serve } from "../server/serve.js";
import { answered, launch, newTab } from "./chromium.js";

const browser = await launch();
const server = await serve();
try {
  const { page } = await newTab(browser, { viewport: { width: 1200, height: 700 }, deviceScaleFactor: 1.5 });
  await page.goto(server.url);
  await answered(page);
  await page.getByRole("button", { name: "encontraba, dropped subject" }).click();
  const path = fileURLToPath(new URL("../../docs/images/page.png", import.meta.url));
  await page.screenshot({ path, fullPage: true, animations: "disabled" });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
