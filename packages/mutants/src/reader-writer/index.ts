import type { readerWriterContract } from "@portproof/contracts";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { skillFixture } from "./fixtures.js";
import { markdownMutants } from "./markdown-mutants.js";
import { pairMutants } from "./pair-mutants.js";
import { variants } from "./variants.js";

export const specimens: Specimens<ShapeOf<typeof readerWriterContract>> = {
  reference: skillFixture,
  mutants: [...pairMutants, ...markdownMutants],
  variants,
};
