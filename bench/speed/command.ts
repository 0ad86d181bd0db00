import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { type BenchOptions, countWords, documents, inProject, seconds, whole } from "./texts.js";

function resolve(input: string, ...flags: string[]): Promise<number> {
  const command = [inProject("dist/cli/main.js"), "resolve", ...flags];
  return seconds(() => execFileSync(process.execPath, command, { input, stdio: ["pipe", "ignore", "inherit"] }));
}

export async function start(): Promise<void> {
  const times: number[] = [];
  while (times.length < 5) times.push(await resolve("Luisa llegó tarde. Estaba cansada."));
  console.log(`from start to answer: ${times.sort((a, b) => a - b)[2]?.toFixed(2)} s, the median of 5`);
}

/** A JSON Lines corpus through the command, start-up included: threads in one process against a worker a core. */
export async function corpus({ data }: BenchOptions): Promise<void> {
  const texts = [0, 1, 2].flatMap(() => documents(data, "es"));
  const input = texts.map((text, id) => `${JSON.stringify({ id, text })}\n`).join("");
  for (const jobs of new Set([1, availableParallelism()])) {
    const time = await resolve(input, "--from", "jsonl", "--format", "json", "--jobs", String(jobs));
    console.log(`--jobs ${jobs}: ${whole(countWords(texts.join(" ")) / time)} words a second`);
  }
}
