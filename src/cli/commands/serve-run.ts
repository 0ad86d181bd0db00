import { type AddressInfo, isIPv6 } from "node:net";
import { ProdropError } from "../../core/errors.js";
import { createServer } from "../../server/server.js";
import { print } from "../output.js";
import { cannot, fail, messageOf, warn } from "../report.js";
import { VERSION } from "../version.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export interface ServeFlags {
  readonly host: string;
  readonly port: number;
  readonly jobs: number;
  readonly queue: number;
  readonly maxBytes: number;
  readonly model?: string;
}

export async function serve({ host, port, ...options }: ServeFlags): Promise<void> {
  // Node would take an empty host, as from an unset variable, for every interface.
  if (host === "") throw new ProdropError("invalid-option", "--host is empty. Give an address, such as 127.0.0.1.");
  const app = await createServer({ ...options, version: VERSION, onBug: (error) => warn(messageOf(error)) });
  await app.listen({ host, port }).catch(async (error) => {
    await app.close();
    throw cannot(`listen on ${host}, port ${port} (see --host and --port)`, error);
  });

  const stop = () => {
    // A second signal then ends the process at once.
    for (const signal of SIGNALS) process.off(signal, stop);
    app.close().catch(fail);
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  const bound = (app.server.address() as AddressInfo).port;
  await print(`prodrop is at http://${isIPv6(host) ? `[${host}]` : host}:${bound}/ (Ctrl-C stops it)\n`);
}
