import type {
  CandidateExplanation,
  ExplainedChunk,
  PreferenceStep,
  Restriction,
} from "../../core/explanation/candidates.js";

const RESTRICTIONS: readonly Restriction[] = ["person", "number", "gender", "doubling", "c-command", "semantics"];
const LONGEST_QUOTE = 8;
const SHOWN_RANKS = 5;

/** A decision of SUPAR or of one of its four tag-based rivals as plain text, a line a step. */
export function describeCandidates(explanation: CandidateExplanation): string[] {
  const { clauses = [], genderFrom, candidates, antecedent } = explanation;
  const name = (index: number) => {
    const { text = "", zero, standsFor } = candidates[index] ?? {};
    return `${zero ? "∅ of " : ""}${quote(text)}${standsFor === undefined ? "" : ` (= ${quote(standsFor)})`}`;
  };
  const list = (heading: string, removedBy: Restriction | undefined) => {
    const names = candidates.flatMap((candidate, index) => (candidate.removedBy === removedBy ? [name(index)] : []));
    return names.length > 0 ? [`${heading}: ${names.join(", ")}`] : [];
  };
  const force = genderFrom?.restricts ? "a restriction" : "at most a preference";
  return [
    ...clauses.map(({ chunks }, index) => `clause ${index + 1}: ${chunks.map(describeChunk).join(" ")}`),
    ...(genderFrom ? [`${quote(genderFrom.text)} is ${genderFrom.gender}: ${force}`] : []),
    ...RESTRICTIONS.flatMap((restriction) => list(`removed by ${restriction}`, restriction)),
    ...list("candidates, nearest first", undefined),
    ...describeChoice(explanation, name),
    antecedent === null ? "no candidate fits: exophoric" : `antecedent: ${name(antecedent)}`,
  ];
}

function describeChoice(explanation: CandidateExplanation, name: (index: number) => string): string[] {
  switch (explanation.resolver) {
    case "lappin-leass":
      return explanation.ranking.slice(0, SHOWN_RANKS).map(({ candidate, total, factors }) => {
        const terms = Object.entries(factors).map(([factor, weight]) => `${factor} ${Math.round(weight)}`);
        return `salience ${Math.round(total)} for ${name(candidate)}: ${terms.join(", ")}`;
      });
    case "centering":
      return explanation.ranking.slice(0, SHOWN_RANKS).map(({ candidate, utterance, status }, rank) => {
        const where = ["this utterance", "the previous utterance"][utterance] ?? `${utterance} utterances back`;
        return `rank ${rank + 1}: ${name(candidate)}, ${status}, ${where}`;
      });
    default: {
      const fitting = explanation.candidates.filter(({ removedBy }) => !removedBy).length;
      return describeSteps(explanation.steps, fitting, name);
    }
  }
}

function describeSteps(steps: readonly PreferenceStep[], fitting: number, name: (index: number) => string): string[] {
  let remaining = fitting;
  return steps.map(({ rule, met }) => {
    if (met.length === 0) return `${rule}: none meets it`;
    if (met.length === remaining) return `${rule}: keeps all`;
    remaining = met.length;
    return `${rule}: ${remaining === 1 ? "decides for" : "keeps"} ${met.map(name).join(", ")}`;
  });
}

/** `np[3 sg f](la casa pp(de np[3 sg](Ana)))` */
function describeChunk({ type, person, number, gender, content }: ExplainedChunk): string {
  const words = content.map((part) => (typeof part === "string" ? part : describeChunk(part))).join(" ");
  if (type === "free") return words;
  const features = [person, number && (number === "singular" ? "sg" : "pl"), gender?.charAt(0)].filter(Boolean);
  const agreement = features.length > 0 ? `[${features.join(" ")}]` : "";
  const label = type === "conjunction" ? "conj" : type === "pronoun" ? "pron" : type;
  return type === "zero" ? `∅${agreement}` : `${label}${agreement}(${words})`;
}

function quote(text: string): string {
  const words = text.split(/\s+/, LONGEST_QUOTE + 1);
  return `"${words.map((word, index) => (index < LONGEST_QUOTE ? word : "…")).join(" ")}"`;
}
