import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { context } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { writeSite } from "../../src/cli/write-site.js";
import { SERVED_RUNTIMES } from "../../web/build-page.js";
import { launch, newTab } from "./chromium.js";

const TEXT = "Marta llamó a su hermano, pero no le contestó. Estaba en el trabajo. Le escribió una carta y la envió.";
const PROGRAM = `
  import { createPipeline } from "../../src/browser-pipeline.js";
  import { loadResolver } from "../../src/library.js";
  import { hasGpu, openGpuEncoder } from "../../web/gpu/encoder.js";
  import { givesTheSame } from "../../web/gpu/trial.js";
  window.compare = async (text) => {
    const gpu = await openGpuEncoder();
    const agreements = [];
    let usesGpu = false;
    const either = (cpu) => async (inputs) => {
      if (!usesGpu) return cpu(inputs);
      const outputs = await gpu(inputs);
      agreements.push(givesTheSame(await cpu(inputs), outputs, inputs));
      return outputs;
    };
    const resolver = await loadResolver(createPipeline({ model: "model", wasm: "runtime/ort-wasm-simd-threaded.wasm" }, either));
    const links = async () => (await resolver.resolve(text)).pronouns.map((each) => [each.start, each.antecedent?.start]);
    const onCpu = await links();
    usesGpu = true;
    return { onCpu, onGpu: await links(), agreements, isWorthUsing: await hasGpu() };
  };`;

test("WebGPU gives the links that WebAssembly gives, and a software adapter is passed over", async () => {
  const root = await mkdtemp(join(tmpdir(), "prodrop-"));
  await writeSite(root, {});
  await writeFile(
    join(root, "own.html"),
    '<link rel="icon" href="icon.svg"><script type="module" src="own.js"></script>',
  );
  const stdin = { contents: PROGRAM, resolveDir: import.meta.dirname };
  const outfile = join(root, "own.js");
  const host = await context({ stdin, bundle: true, format: "esm", outfile, plugins: [SERVED_RUNTIMES] });
  const { port } = await host.serve({ servedir: root, host: "127.0.0.1", port: 0 });
  const browser = await launch(["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"]);
  onTestFinished(async () => {
    await browser.close();
    await host.dispose();
    await rm(root, { recursive: true });
  });
  const { page, errors } = await newTab(browser);
  await page.goto(`http://127.0.0.1:${port}/own.html`);
  const { onCpu, ...rest } = await page.evaluate((text) => window.compare(text), TEXT);
  expect(onCpu.length).toBeGreaterThan(4);
  expect({ ...rest, errors }).toEqual({ onGpu: onCpu, agreements: [true], isWorthUsing: false, errors: [] });
});
