import { execFile, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { inject, onTestFinished } from "vitest";

export const TARBALL: string = inject("tarball");
export const TEXT = "Luisa llegó tarde. Estaba cansada.";

// npm and the test runner hand their own settings down; a user's shell has none of them.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_config_(onnx|local|prefix)|NODE_ENV|VITEST)/.test(name),
);
const env = { ...Object.fromEntries(inherited), ONNXRUNTIME_NODE_INSTALL: "skip", NEXT_TELEMETRY_DISABLED: "1" };

/** Someone else's project, which has no lockfile of ours. */
export class UserProject {
  readonly folder = mkdtempSync(join(dirname(TARBALL), "user-"));

  constructor(files: Record<string, string> = {}) {
    this.write({ "package.json": '{ "private": true }', ...files });
  }

  write(files: Record<string, string>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), content);
    }
  }

  async run([command = "", ...args]: string[], input = ""): Promise<{ stdout: string; stderr: string }> {
    const running = promisify(execFile)(command, args, { cwd: this.folder, env });
    running.child.stdin?.end(input);
    return running.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)));
  }

  /** Starts a server for the length of the test, and gives the loopback address that it prints. */
  serve([command = "", ...args]: string[]): Promise<string> {
    const server = spawn(command, args, { cwd: this.folder, env });
    onTestFinished(() => void server.kill());
    let output = "";
    return new Promise((resolve, reject) => {
      server.on("exit", () => reject(new Error(`${command} stopped: ${output}`)));
      for (const stream of [server.stdout, server.stderr]) {
        stream.on("data", (data) => {
          output += stripVTControlCharacters(String(data));
          const address = /http:\/\/127\.0\.0\.1:\d+/.exec(output);
          if (address) resolve(address[0]);
        });
      }
    });
  }
}
