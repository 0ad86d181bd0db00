import { BlockList, isIP } from "node:net";
import { Refusal } from "./failures.js";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function isLoopback(address: string): boolean {
  const version = isIP(address);
  return version !== 0 && LOOPBACK.check(address, version === 6 ? "ipv6" : "ipv4");
}

/** `Example.org.:80` → `example.org`, `[::1]:80` → `::1`. */
const nameIn = (host: string) =>
  host
    .toLowerCase()
    .replace(/\.?(:\d*)?$/, "")
    .replace(/^\[(.*)\]$/, "$1");

/** Any web page can point its own name at 127.0.0.1 and so reach a local server. The Host header gives it away. */
export function checkHost(header: string | undefined, allowed: readonly string[]): void {
  if (header === undefined) return;
  const name = nameIn(header);
  if (isLoopback(name) || /(^|\.)localhost$/.test(name) || allowed.some((host) => nameIn(host) === name)) return;
  const problem = `This server answers to localhost. To reach it as ${JSON.stringify(name)}, start it with --allow-host and that name.`;
  throw new Refusal(403, "forbidden-host", problem);
}
