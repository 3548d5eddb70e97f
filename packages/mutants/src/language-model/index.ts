import type { Specimens } from "../shared/specimens.js";
import { ChatModel, EVERYTHING } from "./model.js";
import type { Shape } from "./mutant.js";
import { replyMutants } from "./reply-mutants.js";
import { requestMutants } from "./request-mutants.js";
import { variants } from "./variants.js";

export const specimens: Specimens<Shape> = {
  reference: {
    name: "ChatModel",
    create: (context) => new ChatModel(context),
    capabilities: { ...EVERYTHING, strict: true },
  },
  mutants: [...requestMutants, ...replyMutants].sort((a, b) => a.breaks.localeCompare(b.breaks)),
  variants,
};
