import { keyValueStoreContract } from "@portproof/contracts";
import { keyValueStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/key-value-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(keyValueStoreContract, specimens);
describeProbes(keyValueStoreContract, specimens.reference, {
  methods: keyValueStoreMethods,
  reasons: {
    "setMany.0.*.ttlMs": "KVS-09 tries it",
    "set.0.ttlMs": "KVS-09 tries it",
    hasMany: "KVS-10 tries it",
    keys: "KVS-06 tries it",
  },
  equivalent: {
    "bytes-arguments-read-late": "This store is declared to hold JSON",
    "bytes-cached-answers-handed-out": "The same. hands-out-its-bytes has this fault",
  },
});
