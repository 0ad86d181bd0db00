import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { MODEL_FILES } from "../../src/analyse/model/runtime.js";
import { folderWith, start } from "../cli/spawn.js";

const prodrop = (...args: string[]) => start("../../src/cli/main.ts", args);

test("serve listens on loopback, and on SIGTERM gives the answer that it owes and ends", async () => {
  const { child, finished } = prodrop("serve", "--port", "0");
  const [line] = await once(child.stdout, "data");
  const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
  const body = JSON.stringify({ text: "Ana llegó tarde. Estaba cansada. ".repeat(40) });
  let answered = false;
  const answer = fetch(`${url}resolve`, { method: "POST", headers: { "content-type": "application/json" }, body });
  void answer.then(() => (answered = true));
  const hasArrived = async () => (await (await fetch(`${url}health`)).json()).running === 1 || answered;
  await expect.poll(hasArrived, { timeout: 60_000 }).toBe(true);
  child.kill("SIGTERM");
  expect((await (await answer).json()).sentences).toHaveLength(80);
  expect(await finished).toMatchObject({ status: 0, stderr: "" });
});

test("serve names a port that is taken", async () => {
  const taken = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void taken.close());
  await once(taken, "listening");
  const { status, stderr } = await prodrop("serve", "--port", String((taken.address() as AddressInfo).port)).finished;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/--port.*address already in use/)]);
});

test("serve stops at once for a damaged model", async () => {
  const model = folderWith(Object.fromEntries(MODEL_FILES.map((file) => [file, "{"])));
  const { status, stderr } = await prodrop("serve", "--port", "0", "--model", model).finished;
  expect([status, stderr]).toEqual([1, expect.stringContaining("model.json is damaged")]);
});

test("a folder for the older network is refused with the way to build it again", async () => {
  const model = folderWith({ "model.json": '{"formatVersion":1}', "analyser.onnx": "", "resolver.onnx": "" });
  const { status, stderr } = await prodrop("serve", "--port", "0", "--model", model).finished;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/older network.*npm run adapt/)]);
});

test("site names a missing model", async () => {
  const empty = folderWith({});
  const { status, stderr } = await prodrop("site", empty, "--model", empty).finished;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Cannot read .*model\.json/)]);
});
