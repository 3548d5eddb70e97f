import { readerWriterContract } from "@portproof/contracts";
import { describeReaderWriterContract } from "@portproof/contracts/suites";
import { runContract } from "@portproof/kit";
import { describeProof } from "@portproof/kit/vitest";
import { expect, test } from "vitest";
import { specimens } from "../src/reader-writer/index.js";

describeReaderWriterContract("Agent Skills", specimens.reference);
describeProof(readerWriterContract, specimens);

test.each(["samples", "edits"])("a fixture with no %s is refused", async (member) => {
  const run = async () =>
    runContract(readerWriterContract, { ...specimens.reference, [member]: [] });
  await expect(run()).rejects.toThrow(`${member} must be a list of at least one`);
});
