// Resolves a short and a long text as a user's program would, and prints what that took as JSON.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import type * as Library from "../../src/index.js";

export interface NovelJob {
  /** The address of the built package's entry. */
  readonly entry: string;
  readonly model: string | undefined;
  readonly texts: readonly string[];
}

export interface NovelFigures {
  readonly seconds: readonly number[];
  readonly peakBytes: number;
  readonly longestHoldMs: number;
}

const { entry, model, texts } = (await json(process.stdin)) as NovelJob;
const { load }: typeof Library = await import(entry);
const resolver = await load({ model });
const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();
const seconds: number[] = [];
for (const text of texts) {
  const started = performance.now();
  await resolver.resolve(text);
  seconds.push((performance.now() - started) / 1000);
}
// The last delay is seen only once a timer has fired.
await setTimeout(10);
const figures = { seconds, peakBytes: process.resourceUsage().maxRSS * 1024, longestHoldMs: delays.max / 1e6 };
console.log(JSON.stringify(figures satisfies NovelFigures));
