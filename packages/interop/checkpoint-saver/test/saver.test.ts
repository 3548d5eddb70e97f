import { describeContract, describeProof } from "portproof/kit/vitest";
import { saverContract } from "../src/contract.js";
import { proof } from "../src/proof.js";
import { memory, sqlite } from "../src/published.js";

describeProof(saverContract, proof);
describeContract(saverContract, "MemorySaver", memory);
describeContract(saverContract, "SqliteSaver", sqlite);
