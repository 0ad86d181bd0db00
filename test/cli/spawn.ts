import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

export const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

export interface RunOptions {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  readonly env?: Record<string, string | undefined>;
}

/** Starts a TypeScript program, given by its path from this folder. Without `input`, its standard input stays open. */
export function start(program: string, args: readonly string[], { input, cwd, env }: RunOptions = {}) {
  const script = fileURLToPath(new URL(program, import.meta.url));
  const child = spawn(process.execPath, ["--import", TSX, script, ...args], {
    cwd,
    env: { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      seen[name] += text;
    });
  }
  // A program may end before it has read all of its input.
  child.stdin.on("error", () => {});
  if (input !== undefined) child.stdin.end(input);
  return { child, finished: once(child, "close").then(([status]) => ({ status, ...seen })) };
}

/** A folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), "prodrop-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export const jsonLines = (records: readonly unknown[]) => records.map((one) => `${JSON.stringify(one)}\n`).join("");
