import type { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import type { Check, Fixture } from "portproof/kit";

export const METHODS = ["put", "putWrites", "getTuple", "list", "deleteThread"] as const;

export type Saver = Pick<BaseCheckpointSaver, (typeof METHODS)[number]>;

export interface SaverShape {
  adapter: Saver;
  capabilities: object;
  supplies: object;
  members: object;
}

export type SaverCheck = Check<SaverShape>;
export type SaverFixture<A extends Saver = Saver> = Fixture<SaverShape, A>;
