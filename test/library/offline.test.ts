// With telemetry on, the native runtime writes a device id to the home folder as it starts, unless it sees a CI.
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, jsonLines, start } from "../cli/spawn.js";

const TEXT = "Luisa llegó tarde. Estaba cansada.";

function cleanEnvironment(own: Record<string, string> = {}) {
  const HOME = folderWith({});
  const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  return { ...unset, HOME, ...own };
}

test.each([
  ["the main thread", "main", {}, "native"],
  ["the main thread, told to leave telemetry on", "main", { ORT_DISABLE_TELEMETRY: "0" }, "native"],
  ["a worker thread alone", "worker", {}, "wasm"],
  ["a worker thread that is given the variable", "worker-with-variable", {}, "wasm"],
  ["a worker thread, after an import on the main one", "import-then-worker", {}, "native"],
  ["a worker thread of a silenced process", "worker", { ORT_DISABLE_TELEMETRY: "1" }, "native"],
])("the library leaves no trace from %s", async (_, place, variables, runtime) => {
  const env = cleanEnvironment(variables);
  const { stdout, stderr } = await start("../library/threads.mjs", [place, TEXT], { env }).finished;
  expect(stdout).toBe("Luisa\n");
  expect(stderr.includes("runs on WebAssembly")).toBe(runtime === "wasm");
  expect(readdirSync(env.HOME)).toEqual([]);
});

test("the command and its worker processes leave no trace", async () => {
  const env = cleanEnvironment();
  const input = jsonLines([{ text: TEXT }, { text: TEXT, padding: "x".repeat(100_000) }, { text: TEXT }]);
  const run = start("../../src/cli/main.ts", ["resolve", "--from", "jsonl", "--jobs", "2"], { env, input });
  expect((await run.finished).stdout.match(/→ Luisa/g)).toHaveLength(3);
  expect(readdirSync(env.HOME)).toEqual([]);
});

test("the server leaves no trace", async () => {
  const env = cleanEnvironment();
  // It prints its address once a worker has loaded the model.
  await once(start("../../src/cli/main.ts", ["serve", "--port", "0"], { env }).child.stdout, "data");
  expect(readdirSync(env.HOME)).toEqual([]);
});
