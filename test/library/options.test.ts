import { expect, test } from "vitest";
import { load, resolveTrees } from "../../src/index.js";
import { loadResolver } from "../../src/library.js";
import { checkSettings } from "../../src/resolve/settings.js";

const TEXT = "Ana llegó tarde. Estaba cansada.";
/** With no way to do any work, so that each refusal is seen to come first. */
const idle = await loadResolver({ model: async () => {} });

test.each([
  ["resolve", { lang: "es" }, /Unknown option "lang". Use any of: language, /],
  ["resolve", { mode: "names" }, /Unknown option "mode"/],
  ["resolve", "es", /The options cannot be "es". Use an object/],
  ["resolve", null, /The options cannot be null/],
  ["resolve", { explain: "no" }, /explain cannot be "no". Use true or false/],
  ["resolve", { id: {} }, /a string or a number/],
  ["resolve", { signal: new AbortController() }, /an AbortSignal/],
  ["resolve", { onProgress: 1 }, /a function/],
  ["resolve", { settings: { asPublishd: true } }, /Unknown option "settings.asPublishd"/],
  ["resolveConllu", { id: "a" }, /Unknown option "id"/],
  ["rewrite", { min_confidence: 0.5 }, /Unknown option "min_confidence".*minConfidence/],
  ["rewrite", { mode: "verbs" }, /Use one of: names, pronouns/],
  ["rewrite", { minConfidence: 80 }, /from 0 to 1/],
  ["rewrite", { minConfidence: Number.NaN }, /from 0 to 1/],
  ["rewrite", { minConfidence: 0.9, resolver: "hobbs" }, /hobbs gives no confidence/],
  ["rewrite", { chunks: [{ start: 0, end: 33 }] }, /Chunk 0 .* 0 to 32/],
  ["rewrite", { chunks: [null] }, /chunks\[0\] cannot be null/],
  ["rewrite", { chunks: [{ start: 0 }] }, /chunks\[0\].end is missing/],
  ["rewrite", { chunks: "all" }, /Use a list/],
])("%s refuses %j before any work", async (method, options, message) => {
  const refusal = { name: "ProdropError", message: expect.stringMatching(message) };
  await expect(idle[method](TEXT, options)).rejects.toMatchObject(refusal);
});

test.each([
  [{ thread: 2 }, /Unknown option "thread"/],
  [{ threads: 1.5 }, /whole number/],
  [{ model: 5 }, /path of a model folder/],
  ["models", /Use an object/],
])("load refuses %j", (options, message) => expect(load(options)).rejects.toThrow(message));

test("resolveTrees refuses an unknown option", () => {
  expect(() => resolveTrees("", { lang: "en" })).toThrow(/Unknown option "lang"/);
});

test.each([
  [{ preferences: ["nearest"] }, /preferences\[0\] cannot be "nearest". Use one of: same-sentence, .*gender\./],
  [{ overtPreferences: ["gender"] }, /Use one of: concrete, /],
  [{ preferences: ["proper", "proper"] }, /only once/],
  [{ preferences: "proper" }, /a list of names/],
  [{ order: [] }, /Unknown option "order". Use any of: formatVersion, preferences/],
  [{ asPublished: "yes" }, /true or false/],
  [{ formatVersion: 2 }, /Use 1/],
  [{ semantics: { verbs: {} } }, /semantics.nouns is missing/],
  [{ semantics: { verbs: { ladrar: "animal" }, nouns: {} } }, /a list of strings for "ladrar"/],
  [[], /Use an object/],
])("settings %j are refused", (settings, message) => expect(() => checkSettings(settings)).toThrow(message));

test("settings keep a noun that JavaScript reserves", () => {
  const semantics = { verbs: {}, nouns: { constructor: ["person"] } };
  expect(Object.keys(checkSettings({ semantics }).semantics.nouns)).toEqual(["constructor"]);
});

test("dispose lets a call under way finish, refuses later ones, and spares other resolvers", async () => {
  const [resolver, other] = await Promise.all([load({ threads: 1 }), load({ threads: 1 })]);
  const underWay = resolver.resolve(`${TEXT} `.repeat(40));
  await Promise.all([resolver.dispose(), resolver.dispose()]);
  expect((await underWay).sentences).toHaveLength(80);
  await expect(resolver.resolve(TEXT)).rejects.toThrow(/disposed/);
  expect((await other.resolve(TEXT)).sentences).toHaveLength(2);
});
