// Carries out the corrections that buttons and forms stand for, and says what came of each.
import { element, onClickOf, say } from "./elements.js";
import { chosenPronoun, goTo, shown } from "./result.js";
import type { Correction } from "./work/correct.js";
import type { Desk } from "./work/desk.js";
import { countFollowers } from "./work/review.js";

const NOTICE_MS = 5000;

const result = element("result", HTMLElement);
const notice = element("notice", HTMLElement);
let fading: ReturnType<typeof setTimeout> | undefined;

export function announce(text: string): void {
  say(notice, text);
  clearTimeout(fading);
  fading = setTimeout(() => say(notice), NOTICE_MS);
}

export async function apply(desk: Desk, correction: Correction): Promise<void> {
  if (desk.state.busy) return announce("Not done: the last change is still being applied.");
  const [before, chosen] = [shown()?.document, chosenPronoun()];
  if (!(await desk.correct(correction)) || !before) return;
  const after = shown()?.document ?? before;
  const followers = correction.type === "link" && chosen ? countFollowers(before, after, chosen) : 0;
  announce(followers > 0 ? `Done. ${followers} more ${followers === 1 ? "link" : "links"} changed with it.` : "Done.");
  if (correction.type !== "add") return;
  const { start, end } = correction.words;
  goTo(after.pronouns.findIndex((pronoun) => pronoun.start < end && pronoun.end > start));
}

export function startCorrecting(desk: Desk): void {
  onClickOf(result, "[data-correct]", ({ dataset }) => apply(desk, JSON.parse(dataset.correct ?? "")));
  result.addEventListener("submit", (event) => {
    event.preventDefault();
    const { dataset } = event.target as HTMLFormElement;
    const fields = new FormData(event.target as HTMLFormElement);
    const name = String(fields.get("name")).trim();
    if (dataset.names) void apply(desk, { type: "link", pronoun: Number(dataset.names), to: { name } });
    if (dataset.renames) void apply(desk, { type: "rename", entity: Number(dataset.renames), name });
    if (dataset.merges)
      void apply(desk, { type: "merge", entity: Number(dataset.merges), into: Number(fields.get("into")) });
  });
}
