// The program of one of a pool's threads.
import type { Networks, Outputs } from "../analyse/model/runtime.js";
import { localNetworks } from "./local-networks.js";
import type { NetworkRequest } from "./network-pool.js";
import { answerCalls } from "./thread.js";

let networks: Networks | undefined;

async function perform(request: NetworkRequest): Promise<Outputs> {
  if (request === "release") await networks?.release();
  else if ("open" in request) networks = await localNetworks(request.open);
  else return (networks as Networks)[request.network](request.inputs);
  return {};
}

answerCalls(perform, (outputs) => Object.values(outputs).map(({ buffer }) => buffer as ArrayBuffer));
