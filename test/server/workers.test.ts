import { fork } from "node:child_process";
import { once } from "node:events";
import { renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BUNDLED_MODEL } from "../../src/node/model-files.js";
import { folderWith } from "../cli/spawn.js";
import { serve } from "./serve.js";

vi.mock("node:child_process", { spy: true });

const TEXT = "Ana llegó tarde. Estaba cansada. ";
const workers = () => vi.mocked(fork).mock.results.map(({ value }) => value);

async function started(options = {}) {
  vi.mocked(fork).mockClear();
  const { url, close } = await serve(options);
  onTestFinished(close);
  const post = (text: string, signal?: AbortSignal) => {
    const headers = { "content-type": "application/json" };
    return fetch(`${url}/resolve`, { method: "POST", headers, body: JSON.stringify({ text }), signal });
  };
  const health = async () => {
    const response = await fetch(`${url}/health`);
    return { code: response.status, ...(await response.json()) };
  };
  return { post, health };
}

/** Waits for the worker to say that it has taken a job. */
const taken = () => once(workers().at(-1), "message");

test("the request after an idle worker's death is answered, whether or not the death was noticed", async () => {
  const { post } = await started();
  workers()[0].kill("SIGKILL");
  await once(workers()[0], "exit");
  expect((await post(TEXT)).status).toBe(200);

  const [, second] = workers();
  const send = second.send.bind(second);
  second.send = (job) => second.kill("SIGKILL") && send(job);
  expect((await post(TEXT)).status).toBe(200);
  expect(workers()).toHaveLength(3);
});

test("a death at work fails that request alone", async () => {
  const onBug = vi.fn();
  const { post } = await started({ onBug });
  const doomed = post(TEXT.repeat(25_000));
  await taken();
  workers()[0].kill("SIGKILL");
  expect([(await doomed).status, (await post(TEXT)).status]).toEqual([500, 200]);
  expect(onBug.mock.calls).toMatchObject([[{ message: expect.stringContaining("SIGKILL") }]]);
});

test("a caller that hangs up costs no worker", async () => {
  const { post } = await started();
  const caller = new AbortController();
  post(TEXT.repeat(500), caller.signal).catch(() => {});
  await taken();
  caller.abort();
  expect((await post(TEXT)).status).toBe(200);
  expect(workers()).toHaveLength(1);
});

test("health fails while no worker can load the model, and recovers", async () => {
  const model = join(folderWith({}), "model");
  symlinkSync(BUNDLED_MODEL, model);
  const { health } = await started({ model });
  renameSync(model, `${model}-away`);
  workers()[0].kill("SIGKILL");
  await once(workers()[0], "exit");
  expect(await health()).toMatchObject({ code: 503, status: "failing", message: expect.stringMatching(/Cannot read/) });
  renameSync(`${model}-away`, model);
  expect(await health()).toMatchObject({ code: 200, status: "ok" });
});
