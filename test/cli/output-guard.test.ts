import { spawnSync } from "node:child_process";
import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { MODEL_FILES } from "../../src/analyse/model/runtime.js";
import { writeSite } from "../../src/cli/write-site.js";
import { folderWith, TSX } from "./spawn.js";

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));
const TEXT = "Ana llegó tarde.\n";
const FILES = {
  "a.txt": TEXT,
  "a.rst": TEXT,
  "a.srt": `1\n00:00:01,000 --> 00:00:02,000\n${TEXT}`,
  "a.conllu": "1\tAna\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1--1)\n",
  "gold.txt": "[Ana|e1] llegó. [Estaba|s3=e1] cansada.",
  "s.json": "{}",
  "model.json": "{}",
  "b.txt.partial": TEXT,
  "c.txt.checkpoint": TEXT,
  "index.html": "<p>Mine</p>",
};

/** Through a shell, for its redirections. */
function prodrop(line: string, cwd: string) {
  const script = `exec "$0" --import "$1" "$2" ${line}`;
  return spawnSync("sh", ["-c", script, process.execPath, TSX, MAIN], { cwd, encoding: "utf8", input: "" });
}
const contents = (folder: string) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

test.each([
  ["resolve -o a.txt < a.txt", /on standard input, which this run reads/],
  ["rewrite a.txt -o symlink.txt", /a.txt, which this run reads/],
  ["rewrite a.txt -o link.txt", /a.txt, which this run reads/],
  ["rewrite a.txt >> a.txt", /Standard output would overwrite/],
  ["resolve a.txt --settings s.json -o s.json", /s.json, which this run reads/],
  ["resolve a.txt --model . -o model.json", /model.json, which this run reads/],
  ["rewrite b.txt.partial -o b.txt", /b.txt.partial, which this run reads/],
  ["rewrite c.txt.checkpoint -o c.txt", /c.txt.checkpoint, which this run reads/],
  ["rewrite a.txt -o b.txt", /b.txt.partial is in the way/],
  ["rewrite a.txt -o c.txt --resume", /c.txt.checkpoint is in the way/],
  ["tune a.conllu --output a.conllu", /a.conllu, which this run reads/],
  ["eval gold.txt --errors gold.txt", /--errors would overwrite/],
  ["eval gold.txt --system a.conllu --errors a.conllu", /--errors would overwrite/],
  ["site .", /index.html is in the way/],
  ["resolve a.srt -o new.srt", /cannot write .srt. End the name in one of: .txt, .json/],
  ["resolve a.txt -f json -o new.conllu", /cannot write .conllu/],
  ["resolve a.txt -o new.v2", /or give --format/],
  ["rewrite a.conllu -o new.conllu", /cannot write .conllu/],
  ["rewrite a.srt -o new.vtt", /cannot write .vtt/],
  ["rewrite a.txt a.srt -o new.srt", /cannot write .srt/],
  ["tune gold.txt -o a.conllu", /cannot write .conllu/],
])("`%s` is refused, and changes no file", (line, message) => {
  const cwd = folderWith(FILES);
  symlinkSync("a.txt", join(cwd, "symlink.txt"));
  linkSync(join(cwd, "a.txt"), join(cwd, "link.txt"));
  const before = contents(cwd);
  expect(prodrop(line, cwd)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(contents(cwd)).toEqual(before);
});

test.each([
  ["rewrite a.srt -o", "new.SRT", FILES["a.srt"]],
  ["rewrite a.rst -o", "new.rst", TEXT],
  ["rewrite a.txt -f text -o", "new.v2", TEXT],
])("`%s %s` is written", (line, name, text) => {
  const cwd = folderWith(FILES);
  expect(prodrop(`${line} ${name}`, cwd).status).toBe(0);
  expect(readFileSync(join(cwd, name), "utf8")).toBe(text);
});

test("a site is updated beside other files, but not over one that has been edited", async () => {
  const site = folderWith({ "notes.txt": TEXT });
  const bundled = (name: string) => readFileSync(new URL(`../../models/${name}`, import.meta.url), "utf8");
  const modelOf = (content: string) =>
    folderWith(Object.fromEntries(MODEL_FILES.map((name) => [name, name.endsWith(".json") ? bundled(name) : content])));
  await writeSite(site, { model: modelOf("old") });
  await writeSite(site, { model: modelOf("new") });
  writeFileSync(join(site, "page.css"), "/* mine */");
  await expect(writeSite(site, { model: modelOf("newer") })).rejects.toThrow(/page.css is in the way/);
  const read = (name: string) => readFileSync(join(site, name), "utf8");
  expect(["notes.txt", "page.css", "model/encoder.bin"].map(read)).toEqual([TEXT, "/* mine */", "new"]);
});
