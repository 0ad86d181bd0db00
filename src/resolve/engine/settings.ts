/** Semantic consistency, by lemma. A verb or noun that is not listed goes with anything. */
export interface SemanticTable {
  /** The classes that each verb's subject may belong to. */
  readonly verbs: Readonly<Record<string, readonly string[]>>;
  /** The classes of each noun or name. */
  readonly nouns: Readonly<Record<string, readonly string[]>>;
}

export interface EngineSettings {
  /** Follows the resolver's paper to the letter, without prodrop's additions. */
  readonly asPublished?: boolean;
  readonly semantics?: SemanticTable;
}
