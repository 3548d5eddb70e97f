import { type Memory, memorySchema } from "@portproof/core";
import { sourceNameProblem } from "@portproof/core/internal";
import { type Rule, rule } from "@portproof/kit";
import { defineTable, intercept, MEDDLING, mapValues, probeRules, slot } from "@portproof/probes";
import { Bench, given } from "./bench.js";
import { SCOPE, WALRUS } from "./samples.js";
import type { MemoryCheck, MemoryShape, MemoryStack } from "./shape.js";

type Row = { scope?: string; tenant?: string; name?: string; summary: string; body?: string };

const key = slot.key({ allows: (text) => !sourceNameProblem(text), longest: 200 });
const summary = slot.text({
  allows: (text) => memorySchema.safeParse({ summary: text }).success,
  accepts: 4 * 280,
  longest: 280,
});
const exact = { name: "exact", met: ({ recall }: { recall: string }) => recall === "exact" };

/** Every memory has the same title, so that one query finds them all, by words or by vectors. */
async function write(stack: MemoryStack, row: Row, t: MemoryCheck): Promise<void> {
  const { scope = SCOPE, tenant, name = "m", ...texts } = row;
  const { verbs } = new Bench(t, stack);
  const [warning] = (await verbs.remember(scope, name, { ...texts, title: WALRUS }, { tenant }))
    .warnings;
  if (!warning) return;
  await verbs.erase(scope, name, { tenant });
  throw new Error(`The provider refused the memory: ${warning.message}`);
}

async function recall(
  stack: MemoryStack,
  { scope = SCOPE, tenant }: Row,
  t: MemoryCheck,
): Promise<Memory[]> {
  const asked = { tenant, k: 50, reconsolidate: false };
  const { hits, warnings } = await new Bench(t, stack).verbs.recall(scope, WALRUS, asked);
  t.equal(warnings, [], "No part of the stack fails during a recall");
  return hits.map(({ name, memory }) => ({ ...memory, name }));
}

const eraseAll = (
  stack: MemoryStack,
  { scope = SCOPE, tenant }: Row,
  t: MemoryCheck,
): Promise<unknown> => new Bench(t, stack).verbs.eraseAll(scope, { tenant });

const memories = defineTable<MemoryShape>()({
  slots: { scope: key, name: key, summary, body: slot.text({ optional: true, longest: 65_537 }) },
  write,
  rewrite: "replaces",
  // Past two of the batches in which memories are indexed and erased.
  maxRows: () => 257,
  reads: {
    recall: { by: ["scope"], call: recall, most: 50, needs: [exact] },
    get: {
      call: async ({ source }, { scope = SCOPE, name = "m" }) =>
        (await source.get({ scope, kind: "Memory", name }))?.doc.spec,
    },
  },
  changes: {
    erase: {
      call: (stack, { scope = "", name = "" }, t) => new Bench(t, stack).verbs.erase(scope, name),
    },
    eraseAll: { by: ["scope"], call: eraseAll },
  },
  // MEM-35 stands in for PRB-06. Set-up, outages and upgrades are for each part's own contract.
  only: [1, 2, 4, 7, 8, 9].map((n) => `PRB-0${n}`),
  except: { "many-scope": "The Source's contract tries it" },
});

const tenants = defineTable<MemoryShape>()({
  name: "layers",
  needs: ["tenants", exact],
  only: ["PRB-01"],
  slots: { tenant: key, summary },
  write,
  reads: { recall: { call: recall } },
  changes: { eraseAll: { call: eraseAll } },
});

const ownership = rule<MemoryShape>({
  id: "MEM-35",
  title: "what a verb is given and what it returns are the caller's to change",
  mistake: "The Source keeps the object that it saved, or serves the one that it keeps.",
  since: 2,
  tags: ["aliasing"],
  cases: mapValues(MEDDLING, (meddle) =>
    given({}, async (bench, t) => {
      const verbs = intercept(bench.verbs, meddle);
      const { memory } = await bench.run(() =>
        verbs.remember(SCOPE, "m", { summary: WALRUS, tags: ["a"] }),
      );
      for (const read of ["first", "second", "third"]) {
        const { hits } = await verbs.recall(SCOPE, WALRUS, { reconsolidate: false });
        t.equal(hits[0]?.memory, memory, `The ${read} recall gives the memory as it was written`);
      }
    }),
  ),
});

export const probes: Rule<MemoryShape>[] = [
  ownership,
  ...probeRules([memories, tenants], { since: 2 }),
];
