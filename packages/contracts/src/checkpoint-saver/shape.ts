import type { CheckpointSaver } from "@portproof/core";
import type { Check, Fixture, Need } from "@portproof/kit";
import type { z } from "zod";
import type { capabilities } from "./capabilities.js";

/** docs/rules/checkpoint-saver.md says what each means. */
export type CheckpointSaverCapabilities = z.output<typeof capabilities>;

export interface SaverShape {
  adapter: CheckpointSaver;
  capabilities: CheckpointSaverCapabilities;
  supplies: object;
  members: object;
}

export type CheckpointSaverFixture<A extends CheckpointSaver = CheckpointSaver> = Fixture<
  SaverShape,
  A
>;

export type SaverCheck = Check<SaverShape>;

export const ALL_HISTORY: Need<SaverShape> = {
  name: 'history: "all"',
  met: ({ history }) => history === "all",
};
export const ANY_IDS: Need<SaverShape> = { name: 'ids: "any"', met: ({ ids }) => ids === "any" };
