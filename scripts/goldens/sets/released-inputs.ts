import { createHash } from "node:crypto";
import { catalog } from "@portproof/contracts/catalog";
import type { AnyShape, Case } from "@portproof/kit";
import { specimensOf } from "@portproof/mutants";
import { callsOf } from "../calls.js";
import type { GoldenFiles } from "../goldens.js";

/** A case without `since` in a later contract is not of rule set 1. */
const RELEASED = `analyzer contradiction-scribe cost-settlement-store embedding episode-store
  eval-target execution-result-store execution-store governance governed-cost-settlement-store
  governed-execution governed-inbox market memory memory-erasure memory-scoring merge-scribe
  message-log profile-store reader-writer record-search routine-run-store routine-store
  session-store source spend-store usage-inbox vector-store`.split(/\s+/);

// The engine draws the calls of MOD-01 and LIN-01, for as long as it has time. Their ids are pinned.
const isWritten = ({ id }: Case<AnyShape>): boolean => !/^(MOD|LIN)-/.test(id);

async function digestsOf(id: string): Promise<Record<string, string>> {
  const [contract, specimens] = await Promise.all([catalog[id]?.(), specimensOf[id]?.()]);
  if (!contract || !specimens) throw new Error(`The released contract ${id} is gone.`);
  const released = contract.rules.flatMap(({ cases }) => cases.filter(({ since }) => since === 1));
  const written = released.filter(isWritten).map((one) => one.id);
  const calls = await callsOf(contract, specimens.specimens.reference, written);
  const digests: Record<string, string> = {};
  for (const rule of contract.rules) {
    const ids = released.filter((one) => rule.cases.includes(one)).map((one) => one.id);
    const all = JSON.stringify(ids.sort().map((one) => [one, calls[one]]));
    const digest = createHash("sha256").update(all).digest("hex").slice(0, 12);
    if (ids.length > 0) digests[rule.id] = `${digest} of ${ids.length}`;
  }
  return digests;
}

/** For each rule, a digest of the ids of its released cases and of their calls to the reference. */
export async function produce(): Promise<GoldenFiles> {
  const digests: Record<string, object> = {};
  for (const id of RELEASED) digests[id] = await digestsOf(id);
  return { "rule-set-1.json": digests };
}
