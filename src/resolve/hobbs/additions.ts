// What prodrop adds to the searches of published.ts.

import { climb, dominates, type Node, nounPhrasesBelow, rootOf, subjectOf } from "../../core/constituents.js";
import type { Mention } from "../../core/mention.js";
import { move, propose, type Scene, type Search, searchEarlierSentences } from "./search.js";
import { nineSteps } from "./steps-1978.js";
import { fifteenSteps } from "./steps-turkish.js";

/** The subjects of this many earlier sentences come before any other phrase of theirs. */
const SUBJECT_SENTENCES = 2;

export function searchTurkish(scene: Scene, pronoun: Mention): Search {
  if (pronoun.kind === "zero" && pronoun.role === "subject") return droppedSubject(scene);
  if (pronoun.kind === "zero" && pronoun.role === "possessor") return bound(scene, "null");
  if (pronoun.kind === "reflexive") return bound(scene, "kendi");
  // The other cases, the plurals and the demonstratives all read as "onun".
  return free(scene);
}

export function* searchSpanishOrEnglish(scene: Scene, pronoun: Mention): Search {
  if (pronoun.kind === "reflexive") yield* enclosingSubjects(scene);
  if (!scene.answered()) yield* nineSteps(scene);
}

/** No published step looks left into another clause, and so none finds Ali in "Ali gelince Ayşe onu gördü". */
function* free(scene: Scene): Search {
  for (const next of fifteenSteps(scene, "onun")) {
    if (next.action === "top") yield* earlierInSentence(scene, (np) => isName(np) || np.mention?.role === "subject");
    yield next;
  }
}

/** Step 9 looks only left, in the nearest clause, and finds nothing in "Annesini sever Ahmet" or "Evi çok küçük". */
function* bound(scene: Scene, form: "kendi" | "null"): Search {
  for (const next of fifteenSteps(scene, form)) {
    if (next.step === 3 && !scene.answered()) yield* enclosingSubjects(scene);
    yield next;
  }
  if (!scene.answered()) yield* subjectsFirst(scene);
}

function* droppedSubject(scene: Scene): Search {
  yield move("dropped-subject", "start", scene.pronoun);
  yield* subjectsFirst(scene);
}

/** A pronoun is dropped where the topic goes on, and the topic is mostly a subject. */
function* subjectsFirst(scene: Scene): Search {
  yield* enclosingSubjects(scene);
  const position = scene.pronoun.mention?.start ?? 0;
  const before = mainSubjects(rootOf(scene.pronoun)).filter((np) => (np.mention?.end ?? position) <= position);
  yield* propose("earlier-subjects", before);
  yield* earlierInSentence(scene, isName);
  for (const tree of scene.earlier.slice(0, SUBJECT_SENTENCES)) {
    yield move("earlier-subjects", "search-sentence", tree);
    yield* propose("earlier-subjects", mainSubjects(tree));
  }
  yield* earlierInSentence(scene, () => true);
  yield* searchEarlierSentences("earlier-sentences", scene);
}

/** The subjects of the clauses around the pronoun, innermost first, whichever side they stand on. */
function* enclosingSubjects({ pronoun }: Scene): Search {
  for (let at = climb(pronoun, "S"); at; at = climb(at.x, "S")) {
    const subject = subjectOf(at.x, pronoun) ?? relativeHead(at.x);
    if (!subject) continue;
    yield move("enclosing-subject", "climb", at.x);
    yield move("enclosing-subject", "propose", subject);
  }
}

/** A relative clause that does not agree with a subject of its own is about its noun: "annesini seven kız". */
function relativeHead(clause: Node): Node | undefined {
  if (subjectOf(clause) || clause.head?.feats["Person[psor]"]) return undefined;
  const above = climb(clause, "NP", "S")?.x;
  return above?.mention && above;
}

/** The subjects of a sentence's coordinated main clauses, last first. */
function mainSubjects(root: Node): Node[] {
  const clauses = [root];
  for (const { children, category } of clauses) {
    // Only a clause that has no verb phrase is made of other clauses.
    if (category === "S" && children.some((child) => child.category === "VP")) continue;
    clauses.push(...children.filter((child) => child.category === "S" || child.label === "Coord"));
  }
  const latestFirst = clauses.sort((a, b) => (b.head?.start ?? 0) - (a.head?.start ?? 0));
  return latestFirst.flatMap((clause) => subjectOf(clause) ?? []);
}

/** The noun phrases that end before the pronoun's word. */
function* earlierInSentence({ pronoun }: Scene, wanted: (np: Node) => boolean): Search {
  const position = pronoun.mention?.start ?? 0;
  const root = rootOf(pronoun);
  // A subject is never a phrase of its own clause: "Ali'nin evine gitti".
  const ownClause = pronoun.mention?.role === "subject" ? pronoun.parent : undefined;
  const candidates = nounPhrasesBelow(root).filter(
    (np) =>
      (np.mention?.end ?? position) <= position &&
      wanted(np) &&
      !dominates(np, pronoun) &&
      climb(np, "S")?.x !== ownClause,
  );
  if (candidates.length === 0) return;
  yield move("earlier-in-sentence", "search-left", root);
  yield* propose("earlier-in-sentence", candidates);
}

const isName = (np: Node) => np.mention?.kind === "name";
