import { InMemorySource } from "@portproof/in-memory";
import { probeMutants } from "../shared/probe-mutants.js";
import type { Specimens } from "../shared/specimens.js";
import { documentMutants } from "./document-mutants.js";
import { featureMutants } from "./feature-mutants.js";
import { modelMutants } from "./model-mutants.js";
import { queryMutants } from "./query-mutants.js";
import { stateMutants } from "./state-mutants.js";
import { variants } from "./variants.js";
import type { SourceShape } from "./wrap.js";

const created = new Map<string, InMemorySource>();

const reference: Specimens<SourceShape>["reference"] = {
  name: "InMemorySource",
  capabilities: { clock: "injected" },
  create({ namespace, defer }) {
    const source = new InMemorySource();
    created.set(namespace, source);
    defer(() => created.delete(namespace));
    return source;
  },
  reopen: ({ namespace }) => new InMemorySource({ sharing: created.get(namespace) }),
};

export const specimens: Specimens<SourceShape> = {
  reference,
  mutants: [
    ...documentMutants,
    ...featureMutants,
    ...queryMutants,
    ...stateMutants,
    ...modelMutants,
    ...(await probeMutants("source", reference)),
  ],
  variants,
};
