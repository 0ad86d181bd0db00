import { expect, test } from "vitest";
import { linkerPassages } from "../../../src/resolve/neural/passages.js";

const mentions = (count: number, names: Record<number, number> = {}) =>
  Array.from({ length: count }, (_, index) => ({
    mention: { kind: index in names ? "name" : "nominal" },
    word: {},
    keys: [0, names[index] ?? 0],
  }));

/** With indices for mentions, which arrive seven at a time. */
async function passagesOf(all: unknown[]) {
  async function* groups() {
    for (let at = 0; at < all.length; at += 7) yield all.slice(at, at + 7);
  }
  const passages = [];
  for await (const each of linkerPassages(groups()))
    passages.push({ ...each, read: each.read.map(({ index }) => index) });
  return passages;
}

test.each([1, 360, 361, 5000])(
  "each of %i mentions is answered once, from a passage of bounded size",
  async (count) => {
    const passages = await passagesOf(mentions(count));
    expect(passages.flatMap(({ read, from, to }) => read.filter((index) => index >= from && index < to))).toEqual([
      ...Array(count).keys(),
    ]);
    expect(Math.max(...passages.map(({ read }) => read.length))).toBeLessThanOrEqual(400);
  },
);

test("a late passage still holds the opening, and the latest mention of each earlier name", async () => {
  const { read } = (await passagesOf(mentions(3000, { 50: 1, 700: 2, 900: 1 }))).at(-1);
  expect(read.filter((index) => index < 2000)).toEqual([0, 1, 700, 900]);
});
