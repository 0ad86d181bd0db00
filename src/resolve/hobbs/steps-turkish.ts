// The fifteen steps of Tüfekçi and Kılıçaslan (2005), under their numbers. What they lack is in additions.ts.
import {
  cameThroughNbar,
  climb,
  hasBetween,
  type Node,
  nounPhrasesBelow,
  type Position,
  rootOf,
} from "../../core/constituents.js";
import { move, propose, type Scene, type Search, searchEarlierSentences } from "./search.js";

/** _O_ and _onu_ take the same steps as _onun_. */
export type Reading = "kendi" | "onun";

export function* fifteenSteps(scene: Scene, form: Reading | "null"): Search {
  const start = scene.pronoun.category === "NP" ? scene.pronoun : (climb(scene.pronoun, "NP")?.x ?? scene.pronoun);
  yield move(1, "start", start);
  if (form !== "null") return yield* fromStep4(scene, start, form);

  yield move(2, "read-as-kendi", start);
  yield* fromStep4(scene, start, "kendi");

  // "Bir şoförü ∅ kamyonunda gördü" has this second reading; "∅ kamyonunda bir şoför gördü" has not.
  if (!followsAccusative(start)) return;
  yield move(3, "read-as-onun", start);
  yield* fromStep4(scene, start, "onun");
}

function* fromStep4(scene: Scene, start: Node, reading: Reading): Search {
  // The subject of a main clause has no NP or VP above it.
  let at = climb(start, "NP", "VP") ?? climb(start, "S");
  if (at) yield move(4, "climb", at.x);

  while (at && at.x.category !== "S") {
    if (reading === "kendi") yield move(5, "skip", at.x);
    else yield* at.x.category === "NP" ? step6(at) : step7(at);
    at = climb(at.x, "NP", "VP", "S");
    if (at) yield move(8, "climb", at.x);
  }

  if (reading === "kendi") return yield* step9(at?.x ?? rootOf(start), start);

  for (at &&= climb(at.x, "NP", "VP", "S"); at; at = climb(at.x, "NP", "VP", "S")) {
    yield move(11, "climb", at.x);
    if (at.x.category !== "NP") yield* step14(at);
    else if (cameThroughNbar(at)) yield* step13(at);
    else if (at.x.mention) yield move(12, "propose", at.x);
    yield move(15, "repeat", at.x);
  }

  yield move(10, "top", rootOf(start));
  yield* searchEarlierSentences(10, scene);
}

function* step6({ x, foot }: Position): Search {
  yield move(6, "search-left", x);
  const fits = (np: Node) => np.case === "acc" && (np.parent === x || hasBetween(np, x, "NP", "VP", "S"));
  yield* propose(6, nounPhrasesBelow(x, { beside: { foot, side: "left" } }).filter(fits));
}

function* step7({ x, foot }: Position): Search {
  yield move(7, "search-both-sides", x);
  const fits = (np: Node) =>
    (np.case === "acc" && np.parent === x) ||
    ((np.case === "acc" || np.case === "gen") && hasBetween(np, x, "NP", "VP", "S"));
  yield* propose(7, nounPhrasesBelow(x, { beside: { foot, side: "both" } }).filter(fits));
}

function* step9(x: Node, foot: Node): Search {
  yield move(9, "search-left", x);
  const fits = (np: Node) => np.case === "nom" || np.case === "gen";
  yield* propose(9, precedingInClause(x, foot).filter(fits));
}

function* step13({ x, foot }: Position): Search {
  yield move(13, "search-left", x);
  yield* propose(13, nounPhrasesBelow(x, { beside: { foot, side: "left" } }));
}

function* step14({ x, foot }: Position): Search {
  yield move(14, "search-right", x);
  yield* propose(14, nounPhrasesBelow(x, { beside: { foot, side: "right" }, stopAt: ["NP", "VP", "S"] }));
}

function precedingInClause(clause: Node, foot: Node): Node[] {
  return nounPhrasesBelow(clause, { beside: { foot, side: "left" }, stopAt: ["NP", "S"] });
}

function followsAccusative(possessed: Node): boolean {
  const clause = climb(possessed, "S")?.x ?? rootOf(possessed);
  return precedingInClause(clause, possessed).some((np) => np.case === "acc");
}
