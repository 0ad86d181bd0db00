import { findMentions } from "./analyse/find-mentions.js";
import { analyseSentences } from "./analyse/model/analyse.js";
import { UNCALIBRATED } from "./analyse/model/calibration.js";
import type { Model } from "./analyse/model/runtime.js";
import { givenSlots, guessSlots } from "./analyse/model/slots.js";
import { segment } from "./analyse/segment/segment.js";
import { oneOf, ProdropError } from "./core/errors.js";
import { checkDocumentLength } from "./core/limits.js";
import type { Analysis, Mention } from "./core/mention.js";
import type { ResolvedText } from "./core/resolved.js";
import type { Language, ParsedText, Sentence } from "./core/syntax.js";
import { hasTree } from "./core/tree.js";
import { followLinks } from "./entities/follow-links.js";
import { type Facts, resolveKnowing } from "./known/knowing.js";
import { isOutside, type LeadIn, leadInOf, leadInSentence } from "./known/outside.js";
import { precheck } from "./known/precheck.js";
import { detectLanguage } from "./languages/detect.js";
import { LANGUAGES } from "./languages/registry.js";
import { pointMentions } from "./resolve/neural/pointers.js";
import { RESOLVERS } from "./resolve/registry.js";
import type { Resolver, ResolverContext } from "./resolve/resolver.js";
import type { Settings } from "./resolve/settings.js";

/** The networks' share of the time that a text takes. */
const ANALYSIS_SHARE = 0.97;

export interface PipelineOptions extends Facts {
  readonly language?: Language | undefined;
  readonly resolver?: string | undefined;
  readonly explain?: boolean | undefined;
  readonly settings?: Settings | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** An analysis, and what a resolver that asks for the model is given with it. */
export interface JudgedAnalysis {
  readonly analysis: Analysis;
  readonly context: Pick<ResolverContext, "linked">;
  /** The title or topic that was read before the text. Only the pointers hold its mentions. */
  readonly leadIn?: LeadIn | undefined;
}

/** Resolves what has been read, with no network: again for another resolver, or after a correction. */
export function decide({ analysis, context, leadIn }: JudgedAnalysis, options: PipelineOptions = {}): ResolvedText {
  const resolver = resolverFor(analysis.language, options);
  const { explain = false, settings = {} } = options;
  const { linked } = context;
  return followLinks(
    analysis,
    resolver === RESOLVERS.neural && linked
      ? resolveKnowing(analysis, { explain, settings, linked }, options, leadIn)
      : resolver.resolve(analysis, { explain, settings, ...context }),
  );
}

/** Text or parsed input in, resolved text out. The model is loaded when it is first needed. */
export class Pipeline {
  #model: Promise<Model> | undefined;

  constructor(private readonly openModel: () => Promise<Model>) {}

  model(): Promise<Model> {
    this.#model ??= this.openModel();
    return this.#model;
  }

  /** Frees the model, if it was loaded. */
  async release(): Promise<void> {
    await (await this.#model?.catch(() => undefined))?.release();
  }

  async resolve(input: string | ParsedText, options: PipelineOptions = {}): Promise<ResolvedText> {
    const language = languageOf(input, options);
    const resolver = resolverFor(language, options);
    const reading = { ...options, language, ...(resolver !== RESOLVERS.neural && { prose: undefined }) };
    const judged =
      resolver.needs === "model"
        ? await this.judge(input, reading)
        : { analysis: await this.#analyseFor(resolver.needs, input, reading), context: {} };
    const resolved = decide(judged, options);
    options.onProgress?.(1);
    return resolved;
  }

  /** Tags, trees and mentions: by the model on raw text, and by rule on input that has trees. */
  analyse(input: string | ParsedText, options: PipelineOptions = {}): Promise<Analysis> {
    return this.#analyseFor("trees", input, options);
  }

  /** The model's analysis with its pointers, for running several resolvers on one text. */
  async judge(input: string | ParsedText, options: PipelineOptions = {}): Promise<JudgedAnalysis> {
    const { known, prose } = options;
    const text = typeof input === "string" ? input : input.text;
    if (known) precheck(known, prose?.source ?? text, languageOf(input, options));
    const leadIn = leadInOf(text, known, prose?.title);
    const { analysis, linked } = await this.#read(input, options, { leadIn });
    return { analysis, context: { linked }, leadIn };
  }

  async #analyseFor(needs: "tags" | "trees", input: string | ParsedText, options: PipelineOptions): Promise<Analysis> {
    if (typeof input === "string") return (await this.#read(input, options)).analysis;
    // On Spanish tags a resolver finds its own mentions. Turkish ones come from trees, whoever takes them.
    const tagsSuffice = needs === "tags" && RESOLVERS.supar.languages.includes(input.language);
    const suffices = (sentence: Sentence) =>
      sentence.words.every(({ upos }) => upos !== "_") && (tagsSuffice || hasTree(sentence));
    if (!input.sentences.every(suffices)) return (await this.#read(input, options)).analysis;
    options.signal?.throwIfAborted();
    checkDocumentLength(input.text.length);
    return { ...input, mentions: tagsSuffice ? [] : findMentions(input) };
  }

  /** The linker runs only if `linking` is given. */
  async #read(input: string | ParsedText, options: PipelineOptions, linking?: { leadIn: LeadIn | undefined }) {
    options.signal?.throwIfAborted();
    const language = languageOf(input, options);
    const { text, sentences: given } = typeof input === "string" ? { text: input, sentences: undefined } : input;
    checkDocumentLength(text.length);
    const slotted = given?.map(givenSlots) ?? segment(text, language).map((sentence) => guessSlots(sentence, language));
    const [sentences, mentions]: [Sentence[], Mention[]] = [[], []];
    const analysis: Analysis = { language, text, sentences, mentions };
    const unlinked = { analysis, linked: { pointers: [], calibration: UNCALIBRATED } };
    if (slotted.length === 0) return unlinked;

    const model = await this.model();
    const leadIn = linking?.leadIn;
    if (leadIn) slotted.unshift(leadInSentence(leadIn, language));
    async function* read() {
      for await (const found of analyseSentences(model, language, slotted, given, leadIn ? -1 : 0)) {
        yield found.read;
        if (isOutside(found.sentence)) continue;
        sentences.push(found.sentence);
        mentions.push(...found.mentions);
        report(options, (ANALYSIS_SHARE * found.sentence.end) / text.length);
      }
    }
    if (!linking) {
      for await (const _ of read());
      return unlinked;
    }
    const pointers = await pointMentions(model.linker, read());
    options.signal?.throwIfAborted();
    return { analysis, linked: { pointers, calibration: model.calibration[language] ?? UNCALIBRATED } };
  }
}

function resolverFor(language: Language, options: PipelineOptions): Resolver {
  const name = oneOf("resolver", options.resolver ?? "neural", Object.keys(RESOLVERS));
  const resolver = (RESOLVERS as Record<string, Resolver>)[name] as Resolver;
  if (!resolver.languages.includes(language)) {
    const valid = Object.entries(RESOLVERS).filter(([, other]) => other.languages.includes(language));
    const names = valid.map(([other]) => other).join(", ");
    throw new ProdropError("invalid-option", `${name} does not resolve ${language} text. Use one of: ${names}.`);
  }
  if (options.known && resolver !== RESOLVERS.neural)
    throw new ProdropError("invalid-option", `${name} cannot use known facts. Use neural, or leave them out.`);
  return resolver;
}

function languageOf(input: string | ParsedText, { language }: PipelineOptions): Language {
  if (typeof input !== "string") return input.language;
  checkDocumentLength(input.length);
  return language === undefined ? detectLanguage(input) : oneOf("language", language, LANGUAGES);
}

function report({ signal, onProgress }: PipelineOptions, done: number): void {
  signal?.throwIfAborted();
  onProgress?.(done);
}
