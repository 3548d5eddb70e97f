import { type Contract, defineContract } from "@portproof/kit";
import {
  apart,
  byPosition,
  concurrent,
  deleting,
  having,
  replacing,
  whole,
} from "./entry-rules.js";
import { histories, sequences } from "./model.js";
import { capabilities, type KeyValueShape } from "./shape.js";
import { clearing, listing, spaces, strictness } from "./space-rules.js";
import { probes } from "./tables.js";
import { expiry, handles } from "./time-rules.js";

export const keyValueStoreContract: Contract<KeyValueShape> = defineContract<KeyValueShape>({
  id: "key-value-store",
  title: "Caches and byte stores, such as Keyv's adapters and LangChain's stores",
  methods: ["getMany", "setMany", "deleteMany"],
  capabilities,
  optionalMethods: {
    single: ["get", "set", "delete"],
    has: ["has"],
    hasMany: ["hasMany"],
    entries: ["entries"],
    clear: ["clear"],
    list: ["keys"],
  },
  supplies: ({ namespace }) => ({ space: namespace }),
  rules: [
    ...[whole, byPosition, replacing, apart, deleting, listing, clearing, spaces, expiry, having],
    ...[concurrent, handles, strictness, ...probes, sequences, histories],
  ],
});
