import { conllu } from "../../helpers/conllu.js";

const VERB = "VERB _ Number=Sing|Person=3|VerbForm=Fin";

/** _La madre de Ana llegó. Lloró. Vino Luis. Huyó._ The first zero is `answer`, and the second is nobody named. */
function story(id: string, answer: "madre" | "Ana"): string {
  return conllu(`
    # newdoc id = ${id}
    1 La el DET _ Gender=Fem|Number=Sing 2 det Entity=(madre--2
    2 madre madre NOUN _ Gender=Fem|Number=Sing 5 nsubj
    3 de de ADP _ _ 4 case
    4 Ana Ana PROPN _ _ 2 nmod Entity=(Ana--1)madre)
    5 llegó llegar ${VERB} 0 root

    0.1 _ _ PRON _ Person=3 _ _ 1:nsubj Entity=(${answer}--1)
    1 Lloró llorar ${VERB} 0 root

    1 Vino venir ${VERB} 0 root
    2 Luis Luis PROPN _ _ 1 nsubj Entity=(Luis--1)

    0.1 _ _ PRON _ Person=3 _ _ 1:nsubj Entity=(other--1)
    1 Huyó huir ${VERB} 0 root`);
}

export const stories = (...answers: ("madre" | "Ana")[]) =>
  answers.map((answer, index) => story(`d${index}`, answer)).join("");
