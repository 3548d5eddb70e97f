import type {
  AccessEvents,
  CopySurface,
  EpisodeStore,
  Eraser,
  ErasureWatermarks,
  ProfileStore,
  Scope,
  SpendStore,
} from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { ClockedShape } from "../stores/shape.js";

/** Text to keep, with the episode and the session that it is a copy of. */
export interface PlantedCopy {
  text: string;
  episodeId: string;
  sessionId: string;
}

/** A copy surface, with a way for the suite to plant text in it and to look for it. */
export interface ProbedSurface {
  /** What the eraser is given. */
  surface: CopySurface;
  /** What its copies are filed under. With neither, only erasing everything must reach them. */
  keyedBy?: "episode" | "session";
  /** Stores a copy, as the product would. */
  plant(scope: Scope, copy: PlantedCopy): Promise<unknown>;
  /** Whether that copy can still be read. */
  holds(scope: Scope, copy: PlantedCopy): Promise<boolean>;
}

/** Everything that keeps a user's content. */
export interface ErasureSubject {
  /** Guarded by the watermarks, as `profile` is. */
  episodes: EpisodeStore;
  /** The facts, some of them derived from the episodes. */
  profile: ProfileStore;
  /** Every other place that keeps a user's text. */
  surfaces: readonly ProbedSurface[];
  /** Those that guard the two stores. */
  watermarks: Pick<ErasureWatermarks, "get">;
  /** Where the eraser records each erasure. */
  accessEvents: Pick<AccessEvents, "list">;
  /** Your own eraser, over these surfaces. Without it, `createEraser` runs on the members above. */
  eraser?(surfaces: readonly CopySurface[]): Eraser;
  /** Give it to show that totals survive. */
  spend?: SpendStore;
}

export interface ErasureShape extends ClockedShape<ErasureSubject> {
  members: {
    /** Everything at rest: every table as text, or the bytes of every file. */
    dump?(subject: ErasureSubject): string | Uint8Array | Promise<string | Uint8Array>;
  };
}

export type MemoryErasureFixture<A extends ErasureSubject = ErasureSubject> = Fixture<
  ErasureShape,
  A
>;
