import { type Command, Option } from "commander";
import { LIMITS } from "../../core/limits.js";
import { integerOption, modelOption } from "../options.js";
import type { ServeFlags } from "./serve-run.js";

const EXAMPLES = `
Examples:
  prodrop serve
  curl http://127.0.0.1:7767/resolve -H 'Content-Type: application/json' -d '{"text": "Ana llegó. Estaba cansada."}'

The routes are POST /resolve, POST /rewrite, GET /health and GET /openapi.json.`;

export function register(program: Command): void {
  program
    .command("serve")
    .summary("serve the page, and answer programs over HTTP")
    .description("Serves a page that runs the model in the browser, and resolves or rewrites text sent as JSON.")
    .addOption(new Option("--host <address>", "where to listen; the server has no authentication").default("127.0.0.1"))
    .option("--allow-host <name...>", "other names for a server on loopback, such as a proxy's")
    .addOption(integerOption("-p, --port <number>", "the port; 0 takes a free one", 0, 65_535).default(7767))
    .addOption(integerOption("-j, --jobs <count>", "requests at work at once", 1, 1024).default(2))
    .addOption(integerOption("--queue <count>", "requests that may wait", 0, 100_000).default(64))
    .addOption(integerOption("--max-bytes <count>", "the largest body", 1, LIMITS.inputBytes).default(2_000_000))
    .addOption(modelOption())
    .addHelpText("after", EXAMPLES)
    .action(async (flags: ServeFlags) => {
      const { serve } = await import("./serve-run.js");
      await serve(flags);
    });
}
