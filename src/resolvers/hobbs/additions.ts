// What prodrop adds to the published steps, which know only o, onu, onun, kendi and the null possessor.
import type { Mention } from "../../document/mention.js";
import { climb, dominates, type Node, nounPhrasesBelow, rootOf, subjectOf } from "./node.js";
import { move, propose, type Scene, type Search, searchEarlierSentences } from "./search.js";
import { nineSteps } from "./steps-1978.js";
import { fifteenSteps } from "./steps-turkish.js";

export function searchTurkish(scene: Scene, pronoun: Mention): Search {
  if (pronoun.kind === "zero" && pronoun.role === "subject") return droppedSubject(scene);
  if (pronoun.kind === "zero" && pronoun.role === "possessor") return boundFirst(scene, "null");
  if (pronoun.kind === "reflexive") return boundFirst(scene, "kendi");
  // The other cases, the plurals and the demonstratives all read as "onun".
  return withEarlierClauses(scene, fifteenSteps(scene, "onun"));
}

/** Hobbs left reflexives out. */
export function* searchSpanishOrEnglish(scene: Scene, pronoun: Mention): Search {
  if (pronoun.kind === "reflexive") yield* enclosingSubjects(scene);
  if (!scene.answered()) yield* nineSteps(scene);
}

/** Step 9 stops at the nearest clause, and finds nothing in "Annesini sever Ahmet" or "Evi çok küçük". */
function* boundFirst(scene: Scene, form: "kendi" | "null"): Search {
  const published = fifteenSteps(scene, form);
  for (const next of published) {
    if (next.step === 3 && !scene.answered()) yield* enclosingSubjects(scene);
    if (next.step === 10 && next.action === "top") yield* earlierInSentence(scene);
    yield next;
  }
  if (!scene.answered()) yield* enclosingSubjects(scene);
  if (scene.answered()) return;
  yield* earlierInSentence(scene);
  yield* searchEarlierSentences("earlier-sentences", scene);
}

function* droppedSubject(scene: Scene): Search {
  yield move("dropped-subject", "start", scene.pronoun);
  yield* enclosingSubjects(scene);
  yield* earlierInSentence(scene);
  yield* searchEarlierSentences("earlier-sentences", scene);
}

/** No published step looks left into another clause, and so none finds Ali in "Ali gelince Ayşe onu gördü". */
function* withEarlierClauses(scene: Scene, published: Search): Search {
  for (const next of published) {
    if (next.step === 10 && next.action === "top") yield* earlierInSentence(scene);
    yield next;
  }
}

/** The subjects of the clauses around the pronoun, innermost first, whichever side they stand on. */
function* enclosingSubjects({ pronoun }: Scene): Search {
  for (let at = climb(pronoun, "S"); at; at = climb(at.x, "S")) {
    const subject = subjectOf(at.x) ?? relativeHead(at.x);
    if (!subject || subject === pronoun) continue;
    yield move("enclosing-subject", "climb", at.x);
    yield move("enclosing-subject", "propose", subject);
  }
}

/** A relative clause with no subject is about its noun: "annesini seven kız". */
function relativeHead(clause: Node): Node | undefined {
  const above = climb(clause, "NP", "S")?.x;
  return above?.mention && above;
}

/** The noun phrases that end before the pronoun's word, nearest clause first. */
function* earlierInSentence({ pronoun }: Scene): Search {
  const position = pronoun.mention?.start ?? 0;
  const root = rootOf(pronoun);
  const ownClause = climb(pronoun, "S")?.x;
  const candidates = nounPhrasesBelow(root).filter(
    (np) =>
      (np.mention?.end ?? position) <= position &&
      !dominates(np, pronoun) &&
      // A dropped subject is never a phrase of its own clause: "Ali'nin evine gitti".
      !(pronoun.mention?.role === "subject" && climb(np, "S")?.x === ownClause),
  );
  if (candidates.length === 0) return;
  yield move("earlier-in-sentence", "search-left", root);
  yield* propose("earlier-in-sentence", candidates);
}
