import fc from "fast-check";
import { expect, test } from "vitest";
import { segment } from "../../src/analyse/segment/segment.js";
import type { Mention } from "../../src/core/mention.js";
import type { ResolvedText } from "../../src/core/resolved.js";
import type { Sentence, Span, Token, Word } from "../../src/core/syntax.js";
import { type ConlluDocument, isEmptyNode, readConllu } from "../../src/read/conllu/read.js";
import { uniqueSentenceIds } from "../../src/write/conllu/sentence-ids.js";
import { writeConllu } from "../../src/write/conllu/write.js";
import { conllu } from "../helpers/conllu.js";
import { linked } from "../helpers/linked.js";
import { parse } from "../helpers/parse.js";

const SEEDED = { seed: 2, numRuns: 300 };
const read = (source: string) => readConllu(source, { file: "out", language: "es" })[0] as ConlluDocument;
const unresolved = ({ text, sentences }: ConlluDocument): ResolvedText => ({
  language: "es",
  text,
  sentences,
  links: [],
  chains: [],
});

const COUPLE = parse(
  "es",
  `Ana/PROPN/4:nsubj y/CCONJ/3:cc Luis/PROPN/1:conj llegan/VERB/3,Plur,Fin ./PUNCT/4:punct ||
   Han=haber/AUX/2:aux/3,Plur,Fin podido/VERB/Part ver/VERB/2:xcomp/Inf +lo/PRON/3:obj/3,Prs,Acc ./PUNCT/2:punct`,
);

test("writes zeros, brackets, parts and multiword tokens", () => {
  const fin = "Number=Plur|Person=3|VerbForm=Fin";
  expect(writeConllu(linked(COUPLE, { Han: "Ana y Luis", lo: "Luis" }), { id: "a\nb" })).toBe(
    conllu(`
      # newdoc id = a b
      # global.Entity = eid-etype-head-other
      # newpar
      # sent_id = d0-s1
      # text = Ana y Luis llegan.
      1 Ana Ana PROPN _ _ 4 nsubj 4:nsubj Entity=(e0--1(e1--1)|SplitAnte=e1<e0,e2<e0
      2 y y CCONJ _ _ 3 cc 3:cc
      3 Luis Luis PROPN _ _ 1 conj 1:conj Entity=(e2--1)e0)
      4 llegan llegan VERB _ ${fin} 0 root 0:root SpaceAfter=No
      5 . . PUNCT _ _ 4 punct 4:punct

      # newpar
      # sent_id = d0-s2
      # text = Han podido verlo.
      0.1 _ _ PRON _ Case=Nom|Number=Plur|Person=3|PronType=Prs _ _ 2:nsubj Entity=(e0--1)
      1 Han haber AUX _ ${fin} 2 aux 2:aux
      2 podido podido VERB _ VerbForm=Part 0 root 0:root
      3-4 verlo SpaceAfter=No
      3 ver ver VERB _ VerbForm=Inf 2 xcomp 2:xcomp
      4 lo lo PRON _ Case=Acc|Person=3|PronType=Prs 3 obj 3:obj Entity=(e2--1)
      5 . . PUNCT _ _ 2 punct 2:punct`),
  );
});

test("two documents of one file share no entity or sentence id", () => {
  const resolved = linked(COUPLE, { lo: "Luis" });
  const documents = readConllu(writeConllu(resolved) + writeConllu(resolved, { key: "1" }), { file: "out" });
  const [first = [], second = []] = documents.map(({ mentions, sentences }) => [
    ...mentions.map(({ entity }) => entity),
    ...sentences.map(({ id }) => id),
  ]);
  expect(second).toHaveLength(first.length);
  expect(second.filter((id) => first.includes(id))).toEqual([]);
});

test("CoNLL-U input keeps all but its coreference", () => {
  const kept = `
    # newdoc id = a
    # global.Entity = eid-etype-head-other
    # newpar
    # sent_id = s/es
    # text = Verlo.
    # text_en = To see him.
    1-2 Verlo _ _ _ _ _ _ _ Note=a|SpaceAfter=No
    1 Ver ver VERB vmn VerbForm=Inf 0 root 0:root Gloss=see
    2 lo él PRON pp3 _ 1 obj 1:obj ENTITY
    3 . . PUNCT fp _ 1 punct 1:punct`;
  const input = read(conllu(kept.replace("ENTITY", "Entity=(e9--1)")));
  expect(writeConllu(unresolved(input), { id: input.id })).toBe(conllu(kept.replace("ENTITY", "_")));
});

test("comments, written forms, a token's features and the enhanced graph come back as they were", () => {
  const source = conllu(`
    # global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC
    # newdoc id = a
    # global.Entity = eid-etype-head-other
    # newpar id = p7
    # text = *Voy* al ri\u00ADo, tú no
    # sent_id = 1
    1 *Voy* ir VERB _ _ 0 root 0:root
    2-3 al _ _ _ Typo=Yes
    2 a a ADP _ _ 4 case 4:case
    3 el el DET _ _ 4 det 4:det
    4 ri\u00ADo río NOUN _ _ 1 obl 1:obl:a|6.1:obl:a SpaceAfter=No|Gloss=river
    5 , , PUNCT _ _ 6 punct 6.1:punct
    6 tú tú PRON _ _ 1 conj 6.1:nsubj
    6.1 vas ir VERB vm Person=2 _ _ 1:conj CopyOf=1
    7 no no ADV _ _ 6 orphan 6.1:advmod SpaceAfter=No`);
  const write = (several: boolean) => writeConllu(unresolved(read(source)), { id: "a", several });
  expect(write(false)).toBe(source);
  expect(write(true)).toBe(source.replace(/SpaceAfter=No\n\n$/, "_\n\n"));
});

test("dropped subjects are replaced, and other empty nodes make room", () => {
  const input = read(
    conllu(`
      0.1 _ _ PRON _ _ _ _ 1:nsubj Entity=(c1--1)
      0.2 _ _ PRON _ _ _ _ 1:obj Entity=(c2--1)
      1 Vio ver VERB _ Number=Sing|Person=3|VerbForm=Fin 0 root 0:root
      2 todo todo DET _ _ 1 obj 0.2:det`),
  );
  const { emptyNodes, sentences } = read(writeConllu(linked({ ...input, language: "es" }, {})));
  expect(emptyNodes.filter(({ deprel }) => deprel === "obj")).toMatchObject([{ id: "0.1" }]);
  expect(emptyNodes.filter(({ feats }) => !feats.Person)).toHaveLength(1);
  expect(sentences[0].block.tokens[1].token.deps).toBe("0.1:det");
});

test("sentence ids change only where they repeat", () => {
  const parts = ["0 1", "0 2 0-2", "0"].map((ids) => ids.replace(/(\S+) ?/g, "# sent_id = $1\n"));
  const ids = parts.map(uniqueSentenceIds()).join("").match(/\S+$/gm);
  expect(ids).toEqual(["0", "1", "0-2", "2", "0-2-2", "0-3"]);
  expect(uniqueSentenceIds()("# parallel_id = a/1\n".repeat(2))).toBe(
    "# parallel_id = a/1\n# repeated_parallel_id = a/1\n",
  );
});

function wordsOf(text: string): Sentence[] {
  const word = (token: Token, at: number): Word => ({
    ...token,
    ...{ id: at + 1, lemma: "_", upos: "_", feats: {}, head: 0, deprel: "_", token },
  });
  return segment(text, "es").map(({ tokens, ...span }, index) => ({ ...span, index, words: tokens.map(word) }));
}

const PIECES = ["Ana", "llegó", "Sí", "_", "#", "|", "\\", "=", "(", ")", "¿", "?", ".", ",", "—", "😀", "3,5"];
const GAPS = ["", " ", " ", " ", "  ", "\t", "\n", "\r\n", "\n\n", "\u00A0", "\u2028", " \u200B "];
const texts = fc
  .array(fc.tuple(fc.constantFrom(...GAPS), fc.constantFrom(...PIECES), fc.constantFrom(...GAPS)), {
    minLength: 1,
    size: "medium",
  })
  .map((parts) => parts.flat().join(""));

test("any text comes back with its spacing, sentences and words", () => {
  const outline = (sentences: readonly Sentence[]) =>
    sentences.map(({ start, end, paragraph, words }) => [start, end, paragraph, words.map((w) => [w.start, w.form])]);
  fc.assert(
    fc.property(texts, (text) => {
      const sentences = wordsOf(text);
      const back = read(writeConllu({ language: "es", text, sentences, links: [], chains: [] }));
      expect(back.text).toBe(text);
      expect(outline(back.sentences)).toEqual(outline(sentences));
    }),
    SEEDED,
  );
});

const WORDS = parse("es", "a b dár +se +lo c de +el d e");
const place = fc.nat(9);
const drafts = fc.array(fc.record({ entity: fc.nat(2), places: fc.tuple(place, place, place), zero: fc.boolean() }));

test("any mentions come back with their heads, and with their spans unless they clash within an entity", () => {
  const sentence = WORDS.sentences[0] as Sentence;
  const clash = (a: Span, b: Span) => a.start <= b.start && b.start < a.end && a.end <= b.end;
  fc.assert(
    fc.property(drafts, (all) => {
      const mentions = all.map(({ entity, places, zero }) => {
        const [first, head, last] = places.toSorted((a, b) => a - b).map((at) => sentence.words[at]) as [
          Word,
          Word,
          Word,
        ];
        const span = zero ? head.token : { start: first.start, end: last.end };
        const grammar = { role: "subject", person: 3, number: null, gender: null } as const;
        const mention: Mention = {
          ...span,
          ...grammar,
          kind: zero ? "zero" : "nominal",
          sentence,
          head,
          headSpan: head,
        };
        return { entity, mention };
      });
      const chains = [0, 1, 2].map((id) => {
        const own = mentions.filter(({ entity }) => entity === id).map(({ mention }) => mention);
        const onePerHead = own.filter((m, at) => at === own.findIndex((o) => o.head === m.head && o.kind === m.kind));
        return { id, name: null, mentions: onePerHead };
      });
      const back = read(writeConllu({ ...WORDS, links: [], chains }));
      for (const { id, mentions: written } of chains) {
        const found = back.mentions.filter(({ entity }) => entity === `e${id}`);
        const phrases = written.filter(({ kind }) => kind !== "zero");
        expect(found).toHaveLength(written.length);
        for (const mention of written) {
          const same = found.find(({ head }) =>
            isEmptyNode(head)
              ? mention.kind === "zero" && head.parent?.id === mention.head.id
              : mention.kind !== "zero" && head.id === mention.head.id,
          );
          const free = mention.kind !== "zero" && !phrases.some((other) => other !== mention && clash(other, mention));
          expect(same).toMatchObject(free ? { start: mention.start, end: mention.end } : { entity: `e${id}` });
        }
      }
    }),
    SEEDED,
  );
});
