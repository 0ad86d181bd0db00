// Parses that several tests share.
const V = "3,Sing,Fin";
export const ANA = `Ana/PROPN/2:nsubj llegó=llegar/VERB/0:root/${V} ./PUNCT/2:punct`;
export const MAYOR = `Un/DET/2:det/Masc,Sing alcalde/NOUN/5:nsubj/Masc,Sing que/PRON/4:nsubj/Rel cojeaba=cojear/VERB/2:acl/${V} llegó=llegar/VERB/0:root/${V} ./PUNCT/5:punct`;
export const SELIM = `Selim/PROPN/2:nsubj/Nom uyandı=uyan/VERB/0:root/${V} ./PUNCT/2:punct`;

/** A finite third-person verb: `verb("sabía=saber")`, or with an arc other than the root's. */
export const verb = (spelling: string, arc = "0:root") => `${spelling}/VERB/${arc}/${V}`;
