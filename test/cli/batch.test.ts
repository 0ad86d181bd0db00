import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { progressLine } from "../../src/cli/batch/progress.js";
import { folderWith, jsonLines, type RunOptions, start } from "./spawn.js";

const echo = (args: string[], options?: RunOptions) => start("echo-command.ts", args, options);
const records = (count: number, text = "x") => Array.from({ length: count }, (_, id) => ({ id, text }));
const column = (output: string, index: number) => output.match(/.+/g)?.map((line) => Number(line.split(" ")[index]));
const LONG = "x".repeat(5000);

describe("streaming", () => {
  it("shares a large corpus among workers and keeps its order", async () => {
    const corpus = records(60, LONG).map((record) => ({ ...record, delay: record.id % 7 === 0 ? 60 : 0 }));
    const cwd = folderWith({ "a.jsonl": jsonLines(corpus) });
    const { child, finished } = echo(["a.jsonl", "--jobs", "2", "--tag", "pid"], { cwd });
    const { stdout, status } = await finished;
    expect([status, column(stdout, 1)]).toEqual([0, corpus.map(({ id }) => id)]);
    expect(new Set(column(stdout, 0)).size).toBe(2);
    expect(column(stdout, 0)).not.toContain(child.pid);
  });

  it("answers each line of a pipe as it comes, and starts no worker for so little", async () => {
    const { child, finished } = echo(["--jobs", "2", "--tag", "pid"]);
    for (const record of records(2)) {
      child.stdin.write(jsonLines([record]));
      expect(await once(child.stdout, "data")).toEqual([`${child.pid} ${record.id}\n`]);
    }
    child.stdin.end();
    expect((await finished).status).toBe(0);
  });

  it("reports bad records by line and goes on", async () => {
    const lines = ['{"id":1,"text":""}', "{oops", "", '{"id":2}', '{"text":"\xF1"}', '{"text":""}'];
    const cwd = folderWith({ "a.jsonl": Buffer.from(lines.join("\r\n"), "latin1") });
    const { stdout, stderr, status } = await echo(["a.jsonl"], { cwd }).finished;
    expect([status, stdout]).toEqual([3, "id 1\nid a.jsonl:6\n"]);
    expect(stderr).toMatch(
      /a.jsonl:2: This is not JSON.*\n.*a.jsonl:4: .*missing.*\n.*a.jsonl:5: .*--encoding.*\n.*3 of 5/,
    );
  });

  it("stops with the line's number when a worker dies", async () => {
    const corpus = records(30, LONG).map((record) => ({ ...record, die: record.id === 25 }));
    const cwd = folderWith({ "a.jsonl": jsonLines(corpus) });
    const { stderr, status } = await echo(["a.jsonl", "-j", "2", "-o", "out"], { cwd }).finished;
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^prodrop: a.jsonl:26: A worker was killed.*\n$/)]);
    expect(existsSync(join(cwd, "out"))).toBe(false);
  });
});

describe("--output", () => {
  it("resumes after kill -9, but only with the same input and options", async () => {
    const cwd = folderWith({ out: "earlier result" });
    const read = (name: string) => readFileSync(join(cwd, name), "utf8");
    const input = `{oops\n${jsonLines(records(4))}`;
    const killed = echo(["-o", "out"], { cwd });
    killed.child.stdin.write(input.slice(0, -10));
    await vi.waitFor(() => expect(read("out.partial")).toContain("id 2"), 60_000);
    killed.child.kill("SIGKILL");
    await killed.finished;
    appendFileSync(join(cwd, "out.partial"), "half a li");
    expect(read("out")).toBe("earlier result");

    const resume = (input: string, ...args: string[]) =>
      echo(["-o", "out", "--resume", ...args], { cwd, input }).finished;
    expect(await resume(input, "--tag", "new")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/other options/),
    });
    expect(await resume(input.replace("oops", "oooh"))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/input has changed/),
    });
    expect(await resume(input, "--jobs", "1")).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/Resuming.*\n.*1 of 5/),
    });
    expect([read("out"), readdirSync(cwd)]).toEqual(["id 0\nid 1\nid 2\nid 3\n", ["out"]]);
  });

  it("never replaces its input, nor a result with a run that wholly failed", async () => {
    const cwd = folderWith({ "a.jsonl": "{oops\n", out: "earlier result" });
    expect((await echo(["a.jsonl", "-o", "./a.jsonl"], { cwd }).finished).status).toBe(2);
    expect((await echo(["a.jsonl", "-o", "out"], { cwd }).finished).status).toBe(1);
    expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual([
      "{oops\n",
      "earlier result",
    ]);
  });
});

it("estimates the time left from this run's share of the work", () => {
  const standing = { done: 600, skipped: 400, total: 1200, documents: 1500 };
  expect(progressLine(standing, 30_000)).toBe(`${"█".repeat(12)}${"░".repeat(12)} 50%  1,500 documents  0:01:30 left`);
});
