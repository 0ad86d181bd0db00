import { expect, it } from "vitest";
import { folderWith, start } from "../../cli/spawn.js";
import { conllu } from "../../helpers/conllu.js";
import { stories } from "./corpus.js";

const prodrop = (cwd: string, args: string) =>
  start("../../src/cli/main.ts", args.split(" "), { cwd, input: "" }).finished;

it("tune writes an order that resolve reads, with no model", async () => {
  const cwd = folderWith({ "a.conllu": stories("Ana", "Ana", "Ana") });
  const tuned = await prodrop(cwd, "tune a.conllu -l es -o order.json --model none");
  expect(tuned.stdout).toMatch(/gain +100.0/);
  const resolved = await prodrop(cwd, "resolve a.conllu -l es -r supar --settings order.json --model none");
  expect(resolved.stdout).toContain("Lloró → Ana");
});

it("experiments prints its tables as text, and as JSON with the learned resolver", async () => {
  const cwd = folderWith({ "a.conllu": stories("madre", "Ana") });
  const text = await prodrop(cwd, "experiments a.conllu -l es --rules-only --model none");
  expect(text.stdout).toMatch(/Figure 2.*Figure 3.*Figure 4.*\n {2}supar +50.0 \(0.0 to 100.0\)/s);
  const { formatVersion, resolvers } = JSON.parse((await prodrop(cwd, "experiments a.conllu -l es -f json")).stdout);
  expect(formatVersion).toBe(1);
  expect(resolvers.at(-1)).toMatchObject({ resolver: "neural", ownZeros: { value: expect.any(Number) } });
});

it("experiments refuses a treebank without coreference", async () => {
  const cwd = folderWith({ "a.conllu": conllu("1 Llueve llover VERB _ _ 0 root") });
  expect(await prodrop(cwd, "experiments a.conllu")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("a.conllu: No entity is annotated here."),
  });
});
