/** Installs the package elsewhere, from `npm pack` and from a git URL, and runs the main job there. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const project = new URL("..", import.meta.url);
const scratch = mkdtempSync(join(tmpdir(), "prodrop-"));
const TEXT = "Luisa llegó tarde. Estaba cansada.";
const LIBRARY_USE = `import { load } from "prodrop";
console.log((await (await load()).resolve(${JSON.stringify(TEXT)})).pronouns[0].antecedent.text);`;

// `npm run` hands its own settings down; a user's shell has none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(onnx|local|prefix)/.test(name)),
);
const run = (cwd, [command, ...args], input = "") =>
  execFileSync(command, args, { cwd, input, env: { ...env, ONNXRUNTIME_NODE_INSTALL: "skip" }, encoding: "utf8" });

async function checkServer(cwd) {
  const server = spawn("node_modules/.bin/prodrop", ["serve", "--port", "0"], { cwd });
  try {
    const address = await new Promise((resolve, reject) => {
      const find = (output) => String(output).replace(/http:\/\/127\.0\.0\.1:\d+/, resolve);
      server.on("exit", () => reject(new Error("prodrop serve stopped")));
      for (const stream of [server.stdout, server.stderr]) stream.on("data", find);
    });
    assert.match(await (await fetch(address)).text(), /<title>prodrop/);
  } finally {
    server.kill();
  }
}

try {
  const tarball = run(fileURLToPath(project), ["npm", "pack", "--pack-destination", scratch]).trim().split("\n").at(-1);
  const installs = {
    "tarball, on WebAssembly": [join(scratch, tarball), "--omit=optional"],
    "git URL": [`git+${project.href}`],
  };
  for (const [index, [name, source]] of Object.entries(installs).entries()) {
    const folder = join(scratch, `user-${index}`);
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{ "private": true }');
    run(folder, ["npm", "install", ...source]);
    assert.match(run(folder, ["node_modules/.bin/prodrop", "resolve"], TEXT), /Estaba.*→ Luisa/);
    assert.equal(run(folder, ["node", "--input-type=module"], LIBRARY_USE), "Luisa\n");
    await checkServer(folder);
    console.log(`Installed and ran from a ${name}.`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
