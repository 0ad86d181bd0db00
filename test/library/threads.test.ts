import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { runAhead } from "../../src/analyse/model/run-ahead.js";
import { load } from "../../src/index.js";
import { pack, unpack } from "../../src/node/parcels.js";
import { start } from "../cli/spawn.js";

const TEXT = "Luisa llegó tarde y saludó a Pedro. Estaba cansada. ".repeat(100);

test("any number of threads gives the same document", async () => {
  const [one, three] = await Promise.all([load({ threads: 1 }), load({ threads: 3 })]);
  const expected = await one.resolve(TEXT, { words: true });
  const documents = await Promise.all([1, 2].map(() => three.resolve(TEXT, { words: true })));
  expect(expected.sentences).toHaveLength(200);
  expect(documents).toEqual([expected, expected]);

  const failure = new Error("The caller's own");
  const onProgress = () => {
    throw failure;
  };
  await expect(three.resolve(TEXT, { onProgress })).rejects.toBe(failure);
  await Promise.all([one.dispose(), three.dispose()]);
});

test.each([
  ["by itself, with no dispose", "idle", 0],
  ["with the status of a process.exit in mid-run", "exit", 7],
])("a program ends %s", async (_, ending, status) => {
  const finished = await start("../library/ending.ts", [ending, TEXT], { input: "" }).finished;
  expect(finished).toMatchObject({ status, stderr: "" });
});

test("a large value crosses in parcels, between which other work runs", async () => {
  const many = Array.from({ length: 20_000 }, (_, start) => ({ start, text: "ğ", none: null }));
  const value = [{ text: "a", entities: [{ mentions: many }, { mentions: [] }] }, { pronouns: many }];
  const unpacking = unpack(pack(value));
  expect(await Promise.race([unpacking, setImmediate("other work")])).toBe("other work");
  expect(await unpacking).toEqual(value);
});

test("runs start a bounded way ahead, and their outputs keep their order", async () => {
  const finish: (() => void)[] = [];
  const network = (inputs) => new Promise((resolve) => finish.push(() => resolve(inputs)));
  const runs = runAhead(Object.assign(network, { ahead: 2 }), [0, 1, 2, 3, 4], (item) => ({ item }));
  const first = runs.next();
  await setImmediate();
  expect(finish).toHaveLength(3);
  for (const each of finish.toReversed()) each();
  expect([(await first).value, (await runs.next()).value]).toEqual([0, 1].map((item) => [item, { item }]));
});
