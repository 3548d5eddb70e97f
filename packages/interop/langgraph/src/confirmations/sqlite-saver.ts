import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { finding } from "../../../shared/src/finding.js";
import {
  BYTES,
  deleteNeedsTables,
  ignoresThePath,
  type Using,
  written,
  zeroIsNoLimit,
} from "./saver-faults.js";

const using: Using = (work) => work(SqliteSaver.fromConnString(":memory:"));

export const findings = [
  finding(
    ["SAV-15/bytes-in-writes"],
    "Bytes in a write come back changed, having been cast to text.",
    () => using(async (saver) => `${await written(saver, BYTES)}` === "239,191,189"),
  ),
  deleteNeedsTables(using),
  ignoresThePath(using),
  zeroIsNoLimit(using),
];
