import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { TARBALL, TEXT, UserProject } from "./user-project.js";

const ROOT = new URL("../..", import.meta.url);
const PRODROP = "node_modules/.bin/prodrop";
const USE = `(await (await load()).resolve(${JSON.stringify(TEXT)})).pronouns[0].antecedent?.text`;
const MODULE = `import { load } from "prodrop"; console.log(${USE});`;

const filesIn = (folder: string) => readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)));

describe("from the tarball, without the native runtime", () => {
  const project = new UserProject();
  const installed = join(project.folder, "node_modules/prodrop");
  beforeAll(() => project.run(["npm", "install", "--engine-strict", "--omit=optional", TARBALL]));

  test("it takes at most 150 MB", () => {
    const bytes = filesIn(dirname(installed)).reduce((sum, path) => sum + lstatSync(path).size, 0);
    console.log(`node_modules has ${(bytes / 1e6).toFixed(1)} MB.`);
    expect(bytes).toBeLessThan(150e6);
  });

  test("the command, the library and the server run", async () => {
    expect((await project.run([PRODROP, "resolve"], TEXT)).stdout).toMatch(/Estaba.*→ Luisa/);
    const warned = { stdout: "Luisa\n", stderr: expect.stringContaining("is not installed") };
    expect(await project.run(["node", "--input-type=module"], MODULE)).toMatchObject(warned);
    const address = await project.serve([PRODROP, "serve", "--port", "0"]);
    expect(await (await fetch(address)).text()).toMatch(/<title>prodrop/);
  });

  test("CommonJS imports it", async () => {
    const script = `import("prodrop").then(async ({ load }) => console.log(${USE}));`;
    expect((await project.run(["node", "--input-type=commonjs"], script)).stdout).toBe("Luisa\n");
  });

  test("its types need no package that it does not bring", async () => {
    project.write({ "use.mts": `import "prodrop/browser"; ${MODULE}` });
    const tsc = fileURLToPath(new URL("node_modules/.bin/tsc", ROOT));
    expect((await project.run([tsc, "--noEmit", "--strict", "--module", "nodenext", "use.mts"])).stdout).toBe("");
  });

  test("every page that its docs link to is there", () => {
    const broken = filesIn(installed)
      .filter((path) => path.endsWith(".md"))
      .flatMap((page) =>
        [...readFileSync(page, "utf8").matchAll(/\]\(([^:)#]+\.\w+)[)#]/g)].map(([, target]) =>
          join(dirname(page), target),
        ),
      )
      .filter((path) => !existsSync(path));
    expect(broken).toEqual([]);
  });

  test("it and its site carry the licences of the code and of the weights", async () => {
    await project.run([PRODROP, "site", "site"]);
    const read = (path: string) => readFileSync(join(project.folder, path), "utf8");
    for (const notices of ["node_modules/prodrop/dist/NOTICES.txt", "site/NOTICES.txt"]) {
      expect(read(notices)).toMatch(/The prodrop contributors.*\nvalibot \d.*Microsoft Corporation.*protobuf/s);
    }
    for (const licence of ["node_modules/prodrop/models/LICENSE", "site/model/LICENSE.txt"]) {
      expect(read(licence)).toMatch(/CC BY-SA 4\.0.*Open Database License.*Permission is hereby granted/s);
    }
    expect(read("site/model/README.md")).toBe(read("node_modules/prodrop/models/README.md"));
  });

  test("a runtime that cannot start says so", async () => {
    rmSync(join(installed, "dist/runtime/ort-wasm-simd-threaded.wasm"));
    await expect(project.run([PRODROP, "resolve"], TEXT)).rejects.toThrow(/prodrop: ONNX Runtime cannot start/);
  });
});

test("from a git URL, it runs on the native runtime", async () => {
  const project = new UserProject();
  await project.run(["npm", "install", "--engine-strict", `git+${ROOT.href}`]);
  expect(await project.run(["node", "--input-type=module"], MODULE)).toEqual({ stdout: "Luisa\n", stderr: "" });
});
