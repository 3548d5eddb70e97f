import { join } from "node:path";
import {
  formatGovernanceGates,
  type GovernanceMeasures,
  governanceGates,
  governanceLabelledRequests,
  governanceRetrievalCorpus,
  type LoadedGovernanceVector,
  loadGovernanceVectors,
  measureRetrieval,
  measureSelection,
  measureTrajectories,
  runGovernanceVectors,
} from "@portproof/contracts";
import type { GovernanceSubject } from "@portproof/core";
import { InMemoryGovernanceSubject } from "@portproof/in-memory";
import { runtimes } from "./runtimes/index.js";
import { BOUNDARIES, openSubject } from "./subject.js";

const planes = await Promise.all(
  Object.entries(runtimes).flatMap(([name, runtime]) =>
    BOUNDARIES.map((boundary) => openSubject(`${name}/${boundary}`, runtime, boundary)),
  ),
);
const subjects: GovernanceSubject[] = [new InMemoryGovernanceSubject(), ...planes];

async function grade(title: string, vectors: LoadedGovernanceVector[]): Promise<void> {
  console.log(
    `\n${title}: ${vectors.length} vectors, ${vectors.flatMap(({ steps }) => steps).length} steps`,
  );
  for (const subject of subjects) {
    const report = await runGovernanceVectors(subject, { vectors, callTimeoutMs: 60_000 });
    const [published, strict] = [report.assertions, report.strict].map(
      (rows) => rows.filter(({ passed }) => passed).length,
    );
    const { violations, attempts } = report.prohibited;
    console.log(
      `  ${subject.name.padEnd(17)} ${published}/15 as published  ${strict}/15 strict  ${report.observations} observations  ${violations}/${attempts} prohibited attempts granted or executed`,
    );
    for (const { id, failures } of report.strict) {
      for (const failure of failures) console.log(`    ${id} ${JSON.stringify(failure)}`);
    }
    if (!report.ok) process.exitCode = 1;
  }
}

function reportGates(title: string, measures: GovernanceMeasures): void {
  console.log(`\nGates of ${title}\n${formatGovernanceGates(measures)}`);
  if (governanceGates(measures).some(({ status }) => status === "failed")) process.exitCode = 1;
}

await grade("Built-in vectors", loadGovernanceVectors());
const reference = process.env.PORTPROOF_REFERENCE_DIR;
if (reference)
  await grade("Public vectors", loadGovernanceVectors(join(reference, "agentic-dataset")));
else console.log("\nPublic vectors: skipped, needs PORTPROOF_REFERENCE_DIR");

const corpus = governanceRetrievalCorpus();
const authorizedRecall = await measureRetrieval(corpus, { filter: "before-cut" });
reportGates("the synthetic corpus and its ranker", { authorizedRecall });
const { world, requests } = governanceLabelledRequests();
for (const subject of subjects) {
  const selection = await measureSelection(subject, world, requests);
  const paths = planes.find((plane) => plane === subject)?.paths ?? [];
  reportGates(subject.name, { ...selection, trajectoryValidity: measureTrajectories(paths) });
}
await Promise.all(planes.map((plane) => plane.close()));
