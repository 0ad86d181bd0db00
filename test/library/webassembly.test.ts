import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import * as web from "onnxruntime-web";
import { expect, test } from "vitest";
import { openNetworks } from "../../src/analyse/model/networks.js";
import { openModel } from "../../src/analyse/model/runtime.js";
import { BUNDLED_MODEL } from "../../src/node/model-files.js";
import { Pipeline } from "../../src/pipeline.js";

test("on WebAssembly, concurrent calls never run two networks at once", async () => {
  let [running, most] = [0, 0];
  const create = async (...settings) => {
    const session = await web.InferenceSession.create(...settings);
    const run = async (feeds) => {
      most = Math.max(most, ++running);
      await setImmediate();
      return session.run(feeds).finally(() => running--);
    };
    return { run };
  };
  const watched = { Tensor: web.Tensor, InferenceSession: { create } };
  const read = (file) => readFile(join(BUNDLED_MODEL, file));
  const pipeline = new Pipeline(() => openModel(read, openNetworks(watched, read, {})));
  // Texts of different lengths keep both networks busy.
  const texts = [1, 15, 40].map((times) => "Luisa llegó tarde. Estaba cansada. ".repeat(times));
  const resolved = await Promise.all(texts.map((text) => pipeline.resolve(text, { language: "es" })));
  expect(resolved.map(({ links }) => links.length)).toEqual([1, 15, 40]);
  expect(most).toBe(1);
});
