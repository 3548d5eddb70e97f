import type { Variant } from "@portproof/kit";
import { overAWire } from "../stores/workshop.js";
import {
  batching,
  CAPABILITIES,
  type GraphShape,
  handling,
  isPut,
  repaged,
  stores,
} from "./stores.js";

export const variants: Variant<GraphShape>[] = [
  stores.variant("over-a-wire", overAWire),
  stores.variant("reads-first", (sound) =>
    batching(async (operations) => {
      const reads = operations.filter((one) => !isPut(one));
      const answers = await sound.batch([...reads, ...operations.filter(isPut)]);
      return operations.map((one) => answers[reads.indexOf(one)]);
    }),
  ),
  stores.variant(
    "newest-first-and-approximate",
    (sound) =>
      handling(sound, {
        search: (search, run) =>
          search.query ? run(search) : repaged(search, run, {}, (items) => items.reverse()),
        item: ({ score }) => ({ score: score && 100 * score }),
      }),
    { capabilities: { ...CAPABILITIES, recall: "approximate" } },
  ),
  stores.variant(
    "refuses-wildcards-and-omits-deep-namespaces",
    (sound) => {
      const omitting = handling(sound, {
        async list({ maxDepth = Infinity, limit, offset, ...rest }, run) {
          const found = await run<string[][]>({ ...rest, limit: Infinity, offset: 0 });
          return found.filter(({ length }) => length <= maxDepth).slice(offset, offset + limit);
        },
      });
      return batching(async (operations) => {
        const labels = operations.map(
          (one) => Object(one).namespace ?? Object(one).namespacePrefix,
        );
        if (/[_%]/.test(`${labels}`)) throw new Error("A label may hold no _ or %");
        return omitting.batch(operations);
      });
    },
    { capabilities: { maxDepth: "omit" } },
  ),
];
