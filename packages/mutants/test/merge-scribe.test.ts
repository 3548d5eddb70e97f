import { mergeScribeContract } from "@portproof/contracts";
import { describeMergeScribeContract } from "@portproof/contracts/suites";
import { runContract } from "@portproof/kit";
import { describeProof } from "@portproof/kit/vitest";
import { expect, test } from "vitest";
import { cuttingTitleAt, specimens } from "../src/merge-scribe/index.js";

describeMergeScribeContract("the reference", { ...specimens.reference, timeoutMs: 60_000 });
describeProof(mergeScribeContract, specimens);

test.each([40, 50, 60, 80, 81, 100, 120, 128, 200, 255, 256, 280])(
  "a title that is cut at %i UTF-16 units is caught",
  async (length) => {
    const { fixture } = cuttingTitleAt(length);
    const { results } = await runContract(mergeScribeContract, fixture, { rules: ["PLG-02"] });
    expect(results.map(({ failure }) => failure?.kind)).toContain("assertion");
  },
);
