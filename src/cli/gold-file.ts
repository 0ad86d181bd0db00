import { type GoldDocument, readGold } from "../evaluate/gold.js";
import { nameOf, readText } from "./input.js";
import { warn } from "./report.js";

/** Reads an annotated file, and reports the labels that look mistyped. */
export async function readGoldFile(file: string, encoding: string): Promise<GoldDocument[]> {
  const golds = readGold(await readText(file, encoding), { file: nameOf(file) });
  for (const message of golds.flatMap(({ warnings = [] }) => warnings)) warn(`${nameOf(file)}: ${message}`);
  return golds;
}
