/** The example sentences of Tüfekçi and Kılıçaslan, by their numbers in the paper. */
export const TURKISH = {
  3: `(S (NP-nom (Nbar Mr. Smith))
         (VP (NP-acc (det bir) (Nbar şoförü))
             (VP (NP-loc (pronoun onun) (noun kamyonunda)) (verb gördü))))`,
  4: `(S (NP-nom (Nbar Mr. Smith))
         (VP (NP-acc (det bir) (Nbar şoförü))
             (VP (NP-loc (null_pro ∅) (noun kamyonunda)) (verb gördü))))`,
  5: `(S (NP-nom (Nbar Mr. Smith))
         (VP (NP-loc (pronoun onun) (noun kamyonunda)) (VP (NP-nom (det bir) (Nbar şoför)) (verb gördü))))`,
  6: `(S (NP-nom (Nbar Mr. Smith))
         (VP (NP-loc (null_pro ∅) (noun kamyonunda)) (VP (NP-nom (det bir) (Nbar şoför)) (verb gördü))))`,
  "7a": "(S (NP-nom (Nbar Ahmet)) (VP (NP-acc (null_pro ∅) (noun annesini)) (verb sever)))",
  "7b": "(S (NP-nom (Nbar Ahmet)) (VP (NP-acc (pronoun kendi) (noun annesini)) (verb sever)))",
  "7c": "(S (NP-nom (Nbar Ahmet)) (VP (NP-acc (pronoun onun) (noun annesini)) (verb sever)))",
  "7d": "(S (VP (NP-acc (pronoun Onun) (noun annesini)) (verb sever)) (NP-nom (Nbar Ahmet)))",
  "8b": `(S (NP-nom (NP-loc Camelot'taki) (Nbar kale))
            (VP (PP (NP-dat (NP-nom (NP-gen (Nbar kralın))
                                    (NP-nom (NP-acc (pronoun onu))
                                            (NP-nom (NP-dat (Nbar Londra'ya)) (Nbar taşıdığı))))
                            (Nbar 536'ya))
                    (post kadar))
                (NP-acc (pronoun onun) (noun rezidansı))
                (verb kaldı)))`,
};

const smithSaw = (object: string) => `(S (NP (NNP Mr.) (NNP Smith)) (VP (VBD saw) ${object}) (. .))`;
const hisTruck = "(NP (PRP$ his) (NN truck))";

/** With N-bar, as Hobbs drew them. */
export const ENGLISH = {
  1: smithSaw(`(NP (det a) (Nbar driver) (PP in ${hisTruck}))`),
  2: smithSaw(`(NP (det a) (Nbar driver (PP of ${hisTruck})))`),
};

/** As the Penn Treebank would print them. */
export const PENN = {
  1: smithSaw(`(NP (NP (DT a) (NN driver)) (PP-LOC (IN in) ${hisTruck}))`),
  2: smithSaw(`(NP (NP (DT a) (NN driver)) (PP (IN of) ${hisTruck}))`),
  "8a": `( (S (NP-SBJ (NP (DT The) (NN castle)) (PP-LOC (IN in) (NP (NNP Camelot))))
              (VP (VBD remained)
                  (NP-PRD (NP (DT the) (NN residence)) (PP (IN of) (NP (DT the) (NN king))))
                  (PP-TMP (IN until)
                          (NP (NP (CD 536))
                              (SBAR (WHADVP-1 (WRB when))
                                    (S (NP-SBJ (PRP he))
                                       (VP (VBD moved) (NP (PRP it)) (PP-DIR (TO to) (NP (NNP London)))
                                           (ADVP-TMP (-NONE- *T*-1))))))))
              (. .)) )`,
};
