import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { Document } from "@langchain/core/documents";
import { RecursiveCharacterTextSplitter } from "@langchain/textsplitters";
import type { Resolver } from "../../src/index.js";
import type * as LangChain from "../../src/langchain.js";
import type { ProseFormatName } from "../../src/read/formats.js";
import { answered, launch, newTab } from "../../test/browser/chromium.js";
import { table } from "../table.js";
import { AS_FILE, AS_RECORDS } from "./formats.js";
import { built, load, medianSeconds, type PeerSpeed, peerSpeed, ratio, seconds, whole } from "./measure.js";
import { type BenchModel, type BenchOptions, countWords, inProject, longText, modelsOf, SHORT_TEXT } from "./texts.js";

const COLUMNS = ["Model", "Interface", "Two sentences, ms", "Times spaCy", "Long text, words a second", "Times spaCy"];
const WORDS = 6000;
const PAGE_SHARE = 0.25;
const COMMAND = inProject("dist/cli/main.js");
const KNOWN = { topic: "Luisa", entities: [{ name: "Luisa", english: "she" }] } as const;

/** One way to use prodrop. */
interface Door {
  readonly name: string;
  /** Does whatever is not to be timed, and gives the rest. */
  readonly prepare: (text: string) => (() => unknown) | Promise<() => unknown>;
  /** Whether each use starts a program, and so compares with spaCy's start. */
  readonly starts?: boolean;
  readonly isSlow?: boolean;
}

export async function interfaces(options: BenchOptions): Promise<void> {
  const spacy = peerSpeed("spacy", options);
  console.log(table(COLUMNS, spacy ? [["", "spaCy", ...cells(spacy, spacy, spacy.shortSeconds)]] : []));
  for (const model of await modelsOf(options)) {
    for (const doors of [libraryDoors, commandDoors, serverDoors]) {
      for await (const { name, prepare, starts, isSlow } of doors(model, options)) {
        const text = longText(options.data, "es", WORDS * model.share * (isSlow ? PAGE_SHARE : 1));
        const shortSeconds = await medianSeconds(await prepare(SHORT_TEXT), starts || isSlow ? 3 : 9);
        const wordsASecond = countWords(text) / (await seconds(await prepare(text)));
        const figures = cells(
          { wordsASecond, shortSeconds },
          spacy,
          starts ? spacy?.startSeconds : spacy?.shortSeconds,
        );
        console.log(`| ${[model.name, name, ...figures].join(" | ")} |`);
      }
    }
  }
  if (spacy) console.log(`spaCy's first answer comes after ${spacy.startSeconds?.toFixed(2)} s.`);
}

/** Both ratios are of speed, so above 1 is faster. */
function cells({ wordsASecond, shortSeconds = 0 }: PeerSpeed, spacy?: PeerSpeed, itsShortSeconds?: number): string[] {
  const short = [(1000 * shortSeconds).toFixed(1), itsShortSeconds ? ratio(itsShortSeconds, shortSeconds) : ""];
  return [...short, whole(wordsASecond), ratio(wordsASecond, spacy?.wordsASecond)];
}

async function* libraryDoors({ model, share }: BenchModel, { data }: BenchOptions): AsyncGenerator<Door> {
  const resolver = await load(model);
  // Starts every thread.
  await resolver.resolve(longText(data, "es", WORDS * share));
  yield { name: "Library", prepare: (text) => () => resolver.resolve(text) };
  yield { name: "`rewrite`", prepare: (text) => () => resolver.rewrite(text) };
  yield { name: "`known`", prepare: (text) => () => resolver.resolve(text, { known: KNOWN }) };
  yield {
    name: "`known`, after `read`",
    prepare: (text) => resolver.read(text).then((read) => () => read.resolve({ known: KNOWN })),
  };
  const { ProdropTransformer } = await built<typeof LangChain>("langchain.js");
  const transformer = new ProdropTransformer(resolver, { splitter: new RecursiveCharacterTextSplitter() });
  yield { name: "LangChain", prepare: (pageContent) => () => transformer.invoke([new Document({ pageContent })]) };
  // A reader's time does not depend on the model.
  if (model === undefined) yield* readerDoors(resolver);
  await resolver.dispose();
}

function* readerDoors(resolver: Resolver): Generator<Door> {
  for (const [from, write] of Object.entries(AS_FILE)) {
    const prepare = (text: string) => resolver.resolve.bind(null, write(text), { from: from as ProseFormatName });
    yield { name: `Reading \`${from}\``, prepare };
  }
  yield {
    name: "Reading CoNLL-U",
    prepare: (text) =>
      resolver.resolve(text, { conllu: true }).then(
        ({ conllu = "" }) =>
          () =>
            resolver.resolveConllu(conllu),
      ),
  };
}

const commandOf = (model: string | undefined, ...words: string[]) => [
  COMMAND,
  ...words,
  ...(model ? ["--model", model] : []),
];

function* commandDoors({ model }: BenchModel): Generator<Door> {
  for (const [from, write] of Object.entries({ text: String, ...(model === undefined && AS_RECORDS) })) {
    const command = commandOf(model, "resolve", "--lang", "es", "--from", from, "--format", "json");
    const prepare = (text: string) => () =>
      execFileSync(process.execPath, command, { input: write(text), stdio: ["pipe", "ignore", "inherit"] });
    yield { name: `Command, \`${from}\`, start included`, prepare, starts: true };
  }
}

async function* serverDoors({ model }: BenchModel): AsyncGenerator<Door> {
  const server = spawn(process.execPath, commandOf(model, "serve", "--port", "0"), {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const url = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
    const post = async (text: string) => {
      const request = {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ text }),
      };
      const response = await fetch(`${url}resolve`, request);
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    };
    yield { name: "Server, one request", prepare: (text) => () => post(text) };
    yield* pageDoors(url);
  } finally {
    server.kill();
  }
}

async function* pageDoors(url: string): AsyncGenerator<Door> {
  const browser = await Promise.resolve()
    .then(() => launch())
    .catch(({ message }: Error) => console.error(`The page is left out. ${message}`));
  if (!browser) return;
  try {
    const { page } = await newTab(browser);
    await page.goto(url);
    await answered(page);
    let round = 0;
    const ask = async (text: string) => {
      // The page would remember a text that it has just read.
      await page.fill("#text", `${text} ${++round}.`);
      await page.getByLabel("Resolver").selectOption("neural");
      await answered(page);
    };
    yield { name: "Page", prepare: (text) => () => ask(text), isSlow: true };
  } finally {
    await browser.close();
  }
}
