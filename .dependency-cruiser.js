// The layers of docs/design.md, as rules. Type imports count too.

/** From the bottom up. A layer imports only from those before it. */
const LAYERS = [
  "core/",
  "languages/",
  "read/",
  "analyse/",
  "resolve/",
  "entities/",
  "known/",
  "write/",
  "node/",
  "[^/]+$",
  "evaluate/",
  "server/",
  "cli/",
].map((layer) => `^src/${layer}`);

const NODE_SIDE = "^src/(cli/|server/|node/|node\\.ts$)";
const PAPERS = "^src/resolve/(supar|hobbs)/";

const rule = (name, from, to) => ({ name, severity: "error", from, to });

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((path, at) => rule("imports-run-one-way", { path }, { path: LAYERS.slice(at + 1) })),
    rule("every-folder-is-a-layer", {}, { path: "^src/", pathNot: LAYERS }),
    rule("no-cycles", {}, { circular: true }),
    rule("no-broken-imports", {}, { couldNotResolve: true, pathNot: "^#runtime/" }),
    rule("only-the-node-side-touches-node", { pathNot: NODE_SIDE }, { dependencyTypes: ["core"] }),
    rule(
      "ask-the-registry-for-a-language",
      { pathNot: ["^src/languages/", PAPERS] },
      { path: "^src/languages/[^/]+/" },
    ),
    rule(
      "languages-stand-apart",
      { path: "^src/languages/([^/]+)/" },
      { path: "^src/languages/[^/]+/", pathNot: "^src/languages/$1/" },
    ),
    rule(
      "resolvers-share-only-the-engine-and-the-model",
      { path: "^src/resolve/([^/]+)/" },
      { path: "^src/resolve/[^/]+/", pathNot: "^src/resolve/($1|engine|neural)/" },
    ),
  ],
  options: {
    // TypeScript 7 has no API to parse with.
    parser: "swc",
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules|^dist/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
