import type {
  HobbsAction,
  HobbsDoubt,
  HobbsExplanation,
  HobbsRejection,
  HobbsStep,
} from "../../core/explanation/search.js";

const ACTIONS: Readonly<Record<HobbsAction, string>> = {
  start: "start at %",
  "read-as-kendi": "read the null pronoun as kendi",
  "read-as-onun": "read the null pronoun as onun, since an accusative precedes it",
  climb: "climb to %",
  skip: "kendi does not search here",
  "search-left": "search left of the path",
  "search-right": "search right of the path",
  "search-both-sides": "search both sides of the path",
  "search-sentence": "search the earlier sentence %",
  repeat: "go round again",
  top: "this is the top of the sentence",
  propose: "propose %",
};

const REJECTIONS: Readonly<Record<HobbsRejection, string>> = {
  person: "not third person",
  number: "number differs",
  gender: "gender differs",
  animacy: "a person and a thing",
  selection: "the verb does not take it",
  disjoint: "it has another part in the pronoun's clause",
  circular: "it is the phrase that holds the pronoun",
  unresolved: "a later pronoun",
  repeated: "already proposed",
};

const DOUBTS: Readonly<Record<HobbsDoubt, string>> = {
  thing: "not known to be a person",
  quoted: "inside a quotation",
  indefinite: "an indefinite pronoun",
};

const LONGEST_QUOTE = 8;

/** The search as plain text, a line a step. */
export function describeHobbs(explanation: HobbsExplanation): string[] {
  const name = nodeNames(explanation);
  const lines = explanation.steps.map((step) => {
    const heading = typeof step.step === "number" ? `step ${step.step}` : `addition ${step.step}`;
    return `${heading}: ${ACTIONS[step.action].replace("%", () => name(step.node))}${verdict(step)}`;
  });
  return [...lines, explanation.antecedent === null ? "no antecedent" : `antecedent: ${name(explanation.antecedent)}`];
}

function verdict({ action, standsFor, rejected, selection, deferred, probability }: HobbsStep): string {
  if (action !== "propose") return "";
  const referent = standsFor === undefined ? "" : `, which stands for "${standsFor}"`;
  if (selection) return `${referent}: rejected, "${selection.verb}" does not take the class ${selection.class}`;
  if (rejected) return `${referent}: rejected, ${REJECTIONS[rejected]}`;
  const outcome = deferred ? `deferred, ${DOUBTS[deferred]}` : "accepted";
  return `${referent}: ${outcome}${probability === undefined ? "" : `, probability ${probability.toFixed(2)}`}`;
}

/** Names a node by its label and its words: `NP-acc "bir şoförü"`. */
function nodeNames({ nodes }: HobbsExplanation): (index: number) => string {
  const words = nodes.map((node) => (node.text === undefined ? [] : [node.text]));
  for (let index = nodes.length - 1; index >= 0; index--) {
    const parent = nodes[index]?.parent ?? null;
    if (parent !== null)
      words[parent] = [...(words[index] ?? []), ...(words[parent] ?? [])].slice(0, LONGEST_QUOTE + 1);
  }
  return (index) => {
    const quote = (words[index] ?? []).map((word, position) => (position < LONGEST_QUOTE ? word : "…"));
    return `${nodes[index]?.label} "${quote.join(" ")}"`;
  };
}
