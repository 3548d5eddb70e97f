import { embeddingContract } from "portproof/contracts";
import { HashEmbedder } from "portproof/core";
import { runContract } from "portproof/kit";

const report = await runContract(embeddingContract, { create: () => new HashEmbedder() });
console.log(report.counts);
report.throwIfFailed();
