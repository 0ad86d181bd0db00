// The library in Node. All of its work is done in a thread, so that the caller's event loop stays free.
import type { GenericSchema } from "valibot";
import type { ControlOptions } from "./core/control.js";
import { check } from "./core/schema.js";
import { checked, disposable, type ReadText, type Resolver } from "./library.js";
// For its effect: only the caller's thread can turn the runtime's telemetry off.
import "./node/onnx-runtime.js";
import { unpack } from "./node/parcels.js";
import { Thread } from "./node/thread.js";
import type { ModelOptions } from "./node.js";
import {
  CONLLU_OPTIONS,
  LABELLED_OPTIONS,
  READ_OPTIONS,
  RESOLVE_AGAIN_OPTIONS,
  RESOLVE_OPTIONS,
  REWRITE_AGAIN_OPTIONS,
  REWRITE_OPTIONS,
} from "./options.js";
import type { ResolverRequest, TextMethod } from "./resolver-worker.js";

type ResolverThread = Thread<ResolverRequest, Uint8Array[]>;

/** About what the thread holds for each character of a text that it has read. */
const HELD_BYTES = 100;

/** The garbage collector sees one thread at a time, so what the caller drops is freed in the other by hand. */
const dropped = new FinalizationRegistry((free: () => Promise<unknown>) => void free().catch(() => {}));

export async function threadedResolver(options: ModelOptions): Promise<Resolver> {
  const thread: ResolverThread = new Thread("../resolver-worker");
  await thread.call({ method: "load", options }).catch(async (error) => {
    await thread.stop();
    throw error;
  });
  const connection = new Connection(thread);
  return disposable(
    {
      resolve: (text, given) => connection.onText("resolve", text, RESOLVE_OPTIONS, given),
      resolveConllu: (conllu, given) => connection.onText("resolveConllu", conllu, CONLLU_OPTIONS, given),
      rewrite: (text, given) => connection.onText("rewrite", text, REWRITE_OPTIONS, given),
      read: async (text, given) =>
        connection.kept(await connection.onText("read", text, READ_OPTIONS, given), text.length),
    },
    () => close(thread),
  );
}

async function close(thread: ResolverThread): Promise<void> {
  if (thread.alive) await thread.call({ method: "dispose" }).finally(() => thread.stop());
}

/** Options are checked on this side too, since a wrong one may be a value that cannot be sent. */
class Connection {
  constructor(private readonly thread: ResolverThread) {
    dropped.register(this, close.bind(null, thread));
  }

  async onText<Answer>(
    method: TextMethod,
    input: unknown,
    schema: GenericSchema<unknown, ControlOptions>,
    given: unknown = {},
  ): Promise<Answer> {
    const { signal, onProgress, ...options } = check(schema, given);
    const text = input instanceof Uint8Array ? input : checked(input);
    return this.#call({ method, text, options }, { signal, onProgress });
  }

  /** Stands for the text that the thread keeps under `key`. */
  kept(key: number, length: number): ReadText {
    // Never written to, it takes no memory, but has the garbage collector run as if the text lay here.
    const handle = { key, ballast: new ArrayBuffer(length * HELD_BYTES) };
    dropped.register(handle, this.thread.call.bind(this.thread, { method: "forget", key }));
    const again = async <Answer>(call: keyof ReadText, schema: GenericSchema<unknown, object>, given: unknown = {}) =>
      this.#call<Answer>({ method: "again", key: handle.key, call, options: check(schema, given) });
    return {
      resolve: (given) => again("resolve", RESOLVE_AGAIN_OPTIONS, given),
      rewrite: (given) => again("rewrite", REWRITE_AGAIN_OPTIONS, given),
      labelled: (given) => again("labelled", LABELLED_OPTIONS, given),
    };
  }

  async #call<Answer>(request: ResolverRequest, control?: ControlOptions): Promise<Answer> {
    return (await unpack(await this.thread.call(request, control))) as Answer;
  }
}
