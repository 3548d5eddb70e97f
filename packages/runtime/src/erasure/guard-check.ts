import {
  type EpisodeStore,
  type ErasureReport,
  type ErasureWatermarks,
  hasCode,
  type ProfileStore,
  type Scope,
} from "@portproof/core";
import type { EraserOptions } from "./parts.js";

/** The session and the source of the trial writes. They hold nothing of a user's. */
const TRIAL = "portproof:guard-check";

type Failure = ErasureReport["surfaces"][number];

async function failureOf(name: string, lateWrite: () => Promise<unknown>): Promise<Failure[]> {
  try {
    await lateWrite();
  } catch (error) {
    return hasCode(error, "erased") ? [] : [{ name, ok: false, error }];
  }
  const problem = `\`${name}\` accepted a write derived before the erasure. Open it with the watermarks that the eraser has.`;
  return [{ name, ok: false, error: new Error(problem) }];
}

/**
 * The stores that the watermarks do not guard. Nothing in a store's type shows that, so each gets
 * a write that it must refuse, which is taken back if it lands.
 */
export async function unguardedStores(
  { episodes, profile }: EraserOptions,
  watermarks: Pick<ErasureWatermarks, "raise">,
  scope: Scope,
  at: string,
): Promise<Failure[]> {
  const failures: Failure[] = [];
  const late = { derivedAt: at };
  if (episodes && (episodes as Partial<EpisodeStore>).append) {
    const trial = { at, kind: TRIAL, summary: TRIAL, importance: 0, sessionId: TRIAL };
    const write = async (): Promise<unknown> => {
      await watermarks.raise(scope, { kind: "sessions", ids: [TRIAL] }, at);
      const { id } = await (episodes as unknown as EpisodeStore).append(scope, trial, late);
      return episodes.tombstone(scope, [id]);
    };
    failures.push(...(await failureOf("episodes", write)));
  }
  if (profile && (profile as Partial<ProfileStore>).observe) {
    const trial = { at, key: TRIAL, value: TRIAL, confidence: 1, sourceEpisodeIds: [TRIAL] };
    const write = async (): Promise<unknown> => {
      await watermarks.raise(scope, { kind: "episodes", ids: [TRIAL] }, at);
      await (profile as unknown as ProfileStore).observe(scope, [trial], late);
      return profile.invalidateBySource(scope, [TRIAL]);
    };
    failures.push(...(await failureOf("profile", write)));
  }
  return failures;
}
