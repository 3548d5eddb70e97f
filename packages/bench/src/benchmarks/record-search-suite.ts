import { type RecordSearchFixture, recordSearchContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { inMemory, sqlite } from "../../../../scripts/demo/subjects.js";
import { medianMs, type Target } from "../target.js";

async function timed(fixture: RecordSearchFixture, limit: number): Promise<Target> {
  const run = async (): Promise<void> =>
    (await runContract(recordSearchContract, fixture)).throwIfFailed();
  const measured = (await medianMs(3, run)) / 1000;
  const name = `the record-search suite on ${fixture.name}`;
  return { name, measured, target: `under ${limit} s`, met: measured < limit };
}

export async function measure(): Promise<Target[]> {
  return [await timed(inMemory, 2), await timed(sqlite, 10)];
}
