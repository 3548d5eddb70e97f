import { type GovernanceSubject, governanceMethods } from "@portproof/core";
import { type Contract, defineContract, show } from "@portproof/kit";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import { loadGovernanceVectors } from "./load.js";
import { rules } from "./rules.js";
import { callTimeoutProblem } from "./runner.js";
import type { GovernanceShape } from "./shape.js";

const methods = Object.keys(governanceMethods);

export const governanceContract: Contract<GovernanceShape> = defineContract<GovernanceShape>({
  id: "governance",
  title: "Governed dataset services, which decide in code who may run what, and record it",
  methods,
  capabilities: z.object({
    strict: flag("It keeps portproof's conventions too, beyond the published contract.", true),
  }),
  members: {
    vectors: {
      about: "A folder with `worlds/` and `vectors/`, used in place of the built-in ones.",
    },
    callTimeoutMs: { about: "The time limit of each call to the subject. 5,000 by default." },
  },
  validate({ vectors, callTimeoutMs }) {
    if (typeof vectors === "string") loadGovernanceVectors(vectors);
    else if (vectors !== undefined) return `vectors must be a folder's path, not ${show(vectors)}.`;
    return callTimeoutProblem(callTimeoutMs);
  },
  adopt(exported) {
    const has = (method: string): boolean => typeof Reflect.get(exported, method) === "function";
    if (has("create") || !has("step")) return undefined;
    const subject = exported as GovernanceSubject;
    return { name: subject.name, create: () => subject };
  },
  // The first case runs every vector, and each call already has a time limit of its own.
  timeoutMs: () => 1_800_000,
  rules,
});
