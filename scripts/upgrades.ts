// Grades the durable reference adapters on data that the released ones wrote: `pnpm upgrades`.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { catalog } from "@portproof/contracts/catalog";
import { type AnyShape, type Fixture, runContract } from "@portproof/kit";
import { tsImport } from "tsx/esm/api";
import { checkOutRelease } from "./released.js";
import durable from "./subjects/durable.js";

/** The released commit's own list of subjects. */
async function releasedSubjects(): Promise<typeof durable> {
  const folder = checkOutRelease();
  const list = pathToFileURL(join(folder, "scripts/subjects/durable.ts")).href;
  const tsconfig = join(folder, "tsconfig.json");
  return (await tsImport(list, { parentURL: import.meta.url, tsconfig })).default;
}

function withPrevious(today: Fixture<AnyShape>, released: Fixture<AnyShape>): Fixture<AnyShape> {
  const created = new Set<string>();
  return {
    ...today,
    beforeAll: () => Promise.all([today.beforeAll?.(), released.beforeAll?.()]),
    afterAll: () => Promise.all([today.afterAll?.(), released.afterAll?.()]),
    previous: {
      // The released fixture migrates in `create`, which it can do only once for a namespace.
      create: (context: AnyShape) =>
        created.has(context.namespace)
          ? released.reopen(context)
          : created.add(context.namespace) && released.create(context),
      ...(released.dispose && { dispose: released.dispose }),
    },
  };
}

if (!process.env.DATABASE_URL) {
  console.error("pnpm upgrades needs DATABASE_URL: both releases must reach one server.");
  process.exit(2);
}
for (const [id, subjects] of Object.entries(await releasedSubjects())) {
  for (const released of subjects) {
    const today = durable[id]?.find(({ name }) => name === released.name);
    const contract = await catalog[id]?.();
    if (!today || !contract) throw new Error(`${released.name} is gone.`);
    const options = { rules: ["OPS-04"], noSkips: true };
    const report = await runContract(contract, withPrevious(today, released), options);
    report.throwIfFailed();
    const refusal = report.results.flatMap(({ notes = [] }) => notes)[0];
    if (refusal) throw new Error(`${today.name}: ${refusal}`);
    console.log(`${today.name}: ${report.counts.passed} cases passed`);
  }
}
