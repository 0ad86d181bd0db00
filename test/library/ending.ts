// Resolves a text, and ends as the first argument says.
import { load } from "../../src/index.js";

const [ending, text] = process.argv.slice(2);
const resolver = await load({ threads: 2 });
await resolver.resolve(text, { onProgress: () => ending === "exit" && process.exit(7) });
