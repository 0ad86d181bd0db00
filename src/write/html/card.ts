import type { Alternative, Pronoun } from "../../core/document.js";
import type { Explanation, NeuralExplanation } from "../../core/explanation/explanation.js";
import { shorten } from "../referent-names.js";
import { toSvg } from "../svg/svg.js";
import { describeExplanation, percent } from "../terminal/explanations.js";
import { type Cast, describeKind } from "./cast.js";
import { html, Markup } from "./markup.js";

const PERSONS = { 1: "1st", 2: "2nd", 3: "3rd" } as const;

/** All that is known of one pronoun: its form, its candidates and, if it has one, its explanation. */
export function renderCard(pronoun: Pronoun, cast: Cast, choices = candidatesOf(pronoun)): Markup {
  const { text, person, number, gender, formal, english } = pronoun;
  const { label, attributes } = cast.get(pronoun.entity) ?? {};
  const form = [`${PERSONS[person]} person`, number, gender, formal && "formal"].filter(Boolean).join(", ");
  return html`<div class="card" ${attributes}>
<button type="button" class="close" aria-label="Close">×</button>
<p class="kind">${describeKind(pronoun)}</p>
<h3><bdi>${text}</bdi> <span class="arrow">→</span> <bdi class="referent">${label}</bdi></h3>
<p class="form">${form}${english && html` · English: <b>${english}</b>`}</p>
${choices}
${pronoun.explanation && reasons(pronoun, pronoun.explanation)}
</div>`;
}

function candidatesOf({ antecedent, confidence, alternatives }: Pronoun): Markup {
  const candidates = [...(antecedent ? [{ antecedent, confidence }] : []), ...alternatives];
  if (candidates.length === 0) return html``;
  return html`<h4>Candidates</h4><ol class="candidates${antecedent && " answered"}">${candidates.map(candidate)}</ol>`;
}

function candidate({ antecedent, confidence }: Alternative): Markup {
  return html`<li><bdi>${shorten(antecedent.text)}</bdi>${confidence !== null && renderShare(confidence)}</li>`;
}

/** A confidence, in figures and as a bar. */
export function renderShare(confidence: number): Markup {
  const share = percent(confidence);
  return html`<span>${share}</span><svg aria-hidden="true"><rect width="${share}" height="100%"/></svg>`;
}

function reasons(pronoun: Pronoun, explanation: Explanation): Markup {
  if (explanation.resolver === "neural") return evidence(explanation);
  const hasTree = "algorithm" in explanation && pronoun.person === 3 && !pronoun.formal;
  const tree =
    hasTree &&
    html`<h4>Tree</h4><button type="button" class="tree" aria-label="Enlarge the tree">\
${new Markup(toSvg({ pronouns: [pronoun] }))}</button>`;
  return html`${tree}<h4>Trace</h4><ol class="trace">${describeExplanation(explanation).map(step)}</ol>`;
}

function step(line: string): Markup {
  const [, rule, outcome] = /^([^:"]+): (.*)$/s.exec(line) ?? [];
  return rule ? html`<li><b>${rule}</b> ${outcome}</li>` : html`<li>${line}</li>`;
}

function evidence({ candidates, none }: NeuralExplanation): Markup {
  const mentions = candidates.map(
    ({ text, probability, evidence }) =>
      html`<li><b><bdi>${shorten(text)}</bdi> ${percent(probability)}</b> ${evidence.join(", ")}</li>`,
  );
  return html`<details><summary>What the model weighed</summary>\
<ol class="trace">${mentions}<li><b>none of them ${percent(none)}</b></li></ol></details>`;
}
