import type { Turn } from "../../core/document.js";
import { spanOfMatch } from "../prose/builder.js";

/** _ANA:_, _Sr. Robles:_ */
const LABEL = /^\uFEFF?(\p{Lu}[\p{L}\p{M}.]{0,20}(?: \p{Lu}[\p{L}\p{M}.]{0,20}){0,2}):[ \t]+(?=\S)/gmu;

/** The turns of a transcript, each from its label to the next or to its paragraph's end. */
export function labelledTurns(text: string): Turn[] {
  const labels = [...text.matchAll(LABEL)];
  const names = labels.map(([, name = ""]) => name);
  // _Nota: …_ and _Fecha: …_ are no speakers. In a dialogue names are in capitals, or one comes back.
  const isDialogue = new Set(names).size < names.length || names.every((name) => !/\p{Ll}/u.test(name));
  if (new Set(names).size < 2 || !isDialogue) return [];
  return labels.map((label, at) => {
    const start = spanOfMatch(label).end;
    const [said = ""] = text.slice(start, labels[at + 1]?.index).split(/\n\r?\n/, 1);
    return { start, end: start + said.trimEnd().length, name: names[at] as string };
  });
}
