import { type Contract, defineContract } from "@portproof/kit";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import * as formats from "./format-rules.js";
import * as prompts from "./prompt-rules.js";
import * as scanning from "./scan-rules.js";
import type { MarketShape } from "./shape.js";
import * as writing from "./write-rules.js";

export const marketContract: Contract<MarketShape> = defineContract<MarketShape>({
  id: "market",
  title: "Skills, AGENTS.md files and souls, from a folder to a prompt and back",
  capabilities: z.object({
    source: flag("The pipeline has a `source` that bundles are saved to."),
  }),
  optionalMethods: { source: ({ source }) => source !== undefined },
  members: {
    trees: {
      about:
        "Folders of real bundles: `{ directory, expected: { Skill, AgentDefinition, Soul } }`.",
    },
  },
  rules: [
    formats.skill,
    formats.skillDiagnostics,
    formats.agentsMd,
    formats.soul,
    formats.soulDiagnostics,
    scanning.findsAll,
    scanning.isolatesFaults,
    prompts.blocks,
    prompts.verbatim,
    writing.reproduces,
    writing.throughSource,
    writing.safeWrites,
    scanning.counts,
  ],
});
