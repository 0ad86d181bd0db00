import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

const own = (path: string) => readFile(new URL(`../${path}`, import.meta.url), "utf8");
const section = (title: string, text: string) => `${"=".repeat(80)}\n${title}\n${"=".repeat(80)}\n\n${text.trim()}\n`;

async function manifestOf(folder: string): Promise<{ name: string; version: string }> {
  return JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
}

/** The licences of all the code that is shipped: prodrop's, the runtime's, and that of each package in `bundled`. */
export async function notices(runtimeFolder: string, bundled: readonly string[]): Promise<string> {
  const folders = new Set(bundled.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const packages = await Promise.all([...folders].sort().map(packageSection));
  // Its npm package has no licence file. Named by version, so that the build fails until an upgrade brings the new one.
  const { version } = await manifestOf(runtimeFolder);
  return [
    "The licences of the code in prodrop and in its page. The model has its own, in the LICENSE file of its folder.\n",
    section("prodrop", await own("LICENSE")),
    ...packages,
    section(
      `ONNX Runtime ${version}, from https://github.com/microsoft/onnxruntime`,
      await own(`licences/onnxruntime-${version}.txt`),
    ),
  ].join("\n");
}

async function packageSection(folder: string): Promise<string> {
  const { name, version } = await manifestOf(folder);
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled in the page, but has no licence file to ship with it.`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  return section(`${name} ${version}`, texts.join("\n"));
}
