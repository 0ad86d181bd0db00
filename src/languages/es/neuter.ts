import type { Mention } from "../../core/mention.js";
import { parent } from "../../core/tree.js";
import { wordSet } from "../word-set.js";

/** Verbs whose _lo_ stands for a clause or a quality: _no lo sabía_, _lo siento_, _lo es_. */
const TAKE_NEUTER = wordSet(`ser estar parecer saber decir hacer creer pensar sentir dudar suponer imaginar ignorar
  intentar lograr conseguir jurar prometer afirmar asegurar explicar anunciar confirmar negar admitir contar pasar
  permitir impedir evitar decidir merecer lamentar agradecer preguntar pedir`);

export function isNeuterLo({ head, sentence }: Mention): boolean {
  if (head.form.toLowerCase() !== "lo") return false;
  const verb = parent(sentence, head);
  return verb?.upos !== "VERB" || TAKE_NEUTER.has(verb.lemma);
}
