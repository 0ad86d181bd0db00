import { ProdropError } from "../../core/errors.js";
import { startServer } from "../../server/server.js";
import { print } from "../output.js";
import { cannot, fail, messageOf, warn } from "../report.js";
import { VERSION } from "../version.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export interface ServeFlags {
  readonly host: string;
  readonly allowHost?: readonly string[];
  readonly port: number;
  readonly jobs: number;
  readonly queue: number;
  readonly maxBytes: number;
  readonly model?: string;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { host, port } = flags;
  // Node would take an empty host, as from an unset variable, for every interface.
  if (host === "") throw new ProdropError("invalid-option", "--host is empty. Give an address, such as 127.0.0.1.");
  const onBug = (error: unknown) => warn(messageOf(error));
  const server = await startServer({ ...flags, version: VERSION, onBug }).catch((error) => {
    throw cannot(`listen on ${host}, port ${port} (see --host and --port)`, error);
  });

  const stop = () => {
    // A second signal then ends the process at once.
    for (const signal of SIGNALS) process.off(signal, stop);
    server.close().catch(fail);
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  await print(`prodrop is at ${server.url}/ (Ctrl-C stops it)\n`);
}
