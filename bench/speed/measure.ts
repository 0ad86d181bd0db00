import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import type * as Library from "../../src/index.js";
import { MOST_THREADS } from "../../src/node.js";
import { type BenchOptions, inProject, longText, SHORT_TEXT } from "./texts.js";

/** As the library chooses by default. */
export const THREADS = Math.min(MOST_THREADS, availableParallelism());

export const built = <Module>(path: string): Promise<Module> =>
  import(new URL(`../../dist/${path}`, import.meta.url).href);

export const load = async (model?: string) => (await built<typeof Library>("index.js")).load({ model });

export async function seconds(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export async function medianSeconds(work: () => unknown, rounds = 3): Promise<number> {
  const times: number[] = [];
  while (times.length < rounds) times.push(await seconds(work));
  return times.sort((a, b) => a - b)[rounds >> 1] as number;
}

export interface PeerSpeed {
  readonly wordsASecond: number;
  readonly shortSeconds?: number;
  readonly startSeconds?: number;
}

/** On the long Spanish text, if an interpreter was given for that peer. */
export function peerSpeed(peer: "spacy" | "torch", options: BenchOptions): PeerSpeed | undefined {
  const python = options[peer];
  if (!python) return undefined;
  const input = JSON.stringify({ short: SHORT_TEXT, long: longText(options.data, "es", 8000) });
  return JSON.parse(execFileSync(python, [inProject("bench/peers.py"), peer], { input, encoding: "utf8" }));
}

export const whole = (value: number): string => Math.round(value).toLocaleString("en-US");
export const megabytes = (bytes: number) => `${whole(bytes / 1e6)} MB`;
export const ratio = (value: number, to: number | undefined) => (to ? (value / to).toFixed(2) : "");
