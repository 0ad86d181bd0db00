import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launch, newTab } from "../browser/chromium.js";
import { TARBALL, TEXT, UserProject } from "./user-project.js";

const answerOf = (loading: string) =>
  `${loading}.then((resolver) => resolver.resolve(${JSON.stringify(TEXT)})).then(({ pronouns }) => pronouns[0].antecedent.text)`;

test("a Next.js route builds and answers", async () => {
  const project = new UserProject({
    "next.config.mjs": 'export default { serverExternalPackages: ["prodrop"] };',
    "app/route.js": `import { load } from "prodrop"; export const GET = async () => new Response(await ${answerOf("load()")});`,
  });
  await project.run(["npm", "install", "next@16", "react@19", "react-dom@19", TARBALL]);
  await project.run(["node_modules/.bin/next", "build"]);
  const address = await project.serve(["node_modules/.bin/next", "start", "--hostname", "127.0.0.1", "--port", "0"]);
  expect(await (await fetch(address)).text()).toBe("Luisa");
});

/** Gives the answer of a page, and then of its worker, as the page's title. */
function vitePage(imports: string, options: string): Record<string, string> {
  const start = `import { load } from "prodrop/browser"; ${imports}
    const answer = ${answerOf(`load(${options})`)}.catch(String);`;
  return {
    "index.html": '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
    "worker.js": `${start} answer.then((name) => postMessage(name));`,
    "main.js": `${start} answer.then((name) => {
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = worker.onerror = ({ data, type }) => { document.title = [name, data ?? type]; };
    });`,
  };
}

test.each([
  ["vite@8", vitePage("", '{ model: "/models/" }')],
  ["vite@7", vitePage('import wasm from "prodrop/runtime.wasm?url";', '{ model: "/models/", wasm }')],
])("a page and its worker answer under %s, in the dev server and when built", async (vite, files) => {
  const project = new UserProject(files);
  await project.run(["npm", "install", "--ignore-scripts", vite, TARBALL]);
  const at = (path: string) => join(project.folder, path);
  cpSync(at("node_modules/prodrop/models"), at("public/models"), { recursive: true });
  await project.run(["node_modules/.bin/vite", "build"]);
  const browser = await launch();
  onTestFinished(() => browser.close());
  const titleUnder = async (command: string) => {
    const { page } = await newTab(browser);
    await page.goto(await project.serve(["node_modules/.bin/vite", command, "--host", "127.0.0.1"]));
    await page.waitForFunction("document.title");
    return page.title().finally(() => page.close());
  };
  expect([await titleUnder("dev"), await titleUnder("preview")]).toEqual(["Luisa,Luisa", "Luisa,Luisa"]);

  project.write(vitePage("", '{ model: "/models/", wasm: "/index.html" }'));
  expect(await titleUnder("dev")).toMatch(/^ProdropError: ONNX Runtime cannot start/);
});
