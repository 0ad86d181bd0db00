// The program of the thread that does the library's work in Node.
import type { ControlOptions } from "./core/control.js";
import { loadResolver, type ReadText, type Resolver } from "./library.js";
import { pack } from "./node/parcels.js";
import { answerCalls } from "./node/thread.js";
import { createPipeline, type ModelOptions } from "./node.js";

export type TextMethod = Exclude<keyof Resolver, "dispose">;
export type ResolverRequest =
  | { readonly method: "load"; readonly options: ModelOptions }
  | { readonly method: TextMethod; readonly text: string | Uint8Array; readonly options: object }
  | { readonly method: "again"; readonly key: number; readonly call: keyof ReadText; readonly options: object }
  | { readonly method: "forget"; readonly key: number }
  | { readonly method: "dispose" };

let resolver: Resolver;
const readTexts = new Map<number, ReadText>();
let lastKey = 0;

async function perform(request: ResolverRequest, control: ControlOptions): Promise<unknown> {
  switch (request.method) {
    case "load":
      resolver = await loadResolver(createPipeline(request.options));
      return;
    case "read": {
      const text = await resolver.read(request.text, { ...request.options, ...control });
      readTexts.set(++lastKey, text);
      return lastKey;
    }
    case "again":
      return readTexts.get(request.key)?.[request.call](request.options);
    case "forget":
      return readTexts.delete(request.key);
    case "dispose":
      return resolver.dispose();
    default:
      return resolver[request.method](request.text as string, { ...request.options, ...control });
  }
}

answerCalls(
  async (request: ResolverRequest, control) => pack(await perform(request, control)),
  (parcels) => parcels.map(({ buffer }) => buffer),
);
