import { sourceContract } from "@portproof/contracts";
import { sourceMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/source/index.js";
import { describeProbes } from "./support/probes.js";

const tried = (rules, paths) =>
  Object.fromEntries(paths.split(" ").map((path) => [path, `tried by ${rules}`]));

describeProof(sourceContract, specimens);
describeProbes(sourceContract, specimens.reference, {
  methods: sourceMethods,
  reasons: {
    "list.1.kinds": "listKeys is given the kinds, and SRC-04 tries both",
    ...tried(
      "QRY-01 and QRY-07 to QRY-12",
      "query.2.orderBy query.2.limit query.2.offset query.2.select count.2.filter count.2.groupBy",
    ),
    ...tried("SRC-19", "save.2.ifMatch delete.1.ifMatch"),
    ...tried("SRC-15 and SRC-26", "save.2.entries.*.path"),
    ...tried("SRC-12, SRC-14, SRC-24 and SRC-27", "writeEntry.0 deleteEntry.0 publish.0"),
    ...tried("SRC-31", "getVersion.1"),
  },
});
