// The naive algorithm of Hobbs (1978), under its step numbers. It serves English and Spanish.
import { cameThroughNbar, climb, hasBetween, nounPhrasesBelow, rootOf } from "../../core/constituents.js";
import { move, propose, type Scene, type Search, searchEarlierSentences } from "./search.js";

export function* nineSteps(scene: Scene): Search {
  const start = scene.pronoun;
  yield move(1, "start", start);

  const first = climb(start, "NP", "S");
  if (first) {
    const { x, foot } = first;
    yield move(2, "climb", x);
    yield move(3, "search-left", x);
    const left = nounPhrasesBelow(x, { beside: { foot, side: "left" } });
    yield* propose(
      3,
      left.filter((np) => hasBetween(np, x, "NP", "S")),
    );
  }

  for (let at = first && climb(first.x, "NP", "S"); at; at = climb(at.x, "NP", "S")) {
    const { x, foot } = at;
    yield move(5, "climb", x);
    if (x.mention && !cameThroughNbar(at)) yield move(6, "propose", x);
    yield move(7, "search-left", x);
    yield* propose(7, nounPhrasesBelow(x, { beside: { foot, side: "left" } }));
    if (x.category === "S") {
      yield move(8, "search-right", x);
      yield* propose(8, nounPhrasesBelow(x, { beside: { foot, side: "right" }, stopAt: ["NP", "S"] }));
    }
    yield move(9, "repeat", x);
  }

  yield move(4, "top", rootOf(start));
  yield* searchEarlierSentences(4, scene);
}
