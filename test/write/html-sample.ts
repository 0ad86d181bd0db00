import type { Document } from "../../src/core/document.js";
import { toDocument } from "../../src/write/to-document.js";
import { linked } from "../helpers/linked.js";
import { parse } from "../helpers/parse.js";

/** _Ana llegó. No lo vio. Pedro cantaba._, with Ana the subject of _vio_ and Pedro its object. */
export function sample(name = "Ana", confidence = 0.9): Document {
  const parsed = parse(
    "es",
    `${name}/PROPN/2:nsubj/Fem llegó/VERB/0:root/3,Sing,Fin ./PUNCT/2:punct |
     No/ADV/3:advmod lo=él/PRON/3:obj/3,Sing,Masc,Acc,Prs vio=ver/VERB/0:root/3,Sing,Fin ./PUNCT/3:punct |
     Pedro/PROPN/2:nsubj/Masc cantaba/VERB/0:root/3,Sing,Fin ./PUNCT/2:punct`,
  );
  return toDocument(linked(parsed, { vio: name, lo: "Pedro" }, confidence));
}
