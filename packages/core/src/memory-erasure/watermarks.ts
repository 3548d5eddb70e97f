import { PortError } from "../common/errors.js";
import type { ErasureSelector } from "./surface.js";

/** The keys under which a selector's watermarks are kept. */
export function watermarkTargets(selector: ErasureSelector): string[] {
  if (selector.kind === "all") return ["all"];
  return [...new Set(selector.ids)].map((id) => `${selector.kind}:${id}`);
}

/** The keys of every watermark that guards a write derived from these episodes. */
export function writeTargets(ids: readonly string[]): string[] {
  return [...watermarkTargets({ kind: "all" }), ...watermarkTargets({ kind: "episodes", ids })];
}

/** The keys of every watermark that guards an episode, its session's included. */
export function episodeTargets(id: string, sessionId: string | undefined): string[] {
  const ids = sessionId === undefined ? [] : [sessionId];
  return [...writeTargets([id]), ...watermarkTargets({ kind: "sessions", ids })];
}

/**
 * Throws `erased` unless `derivedAt` is after `watermark`, the latest of those that guard the
 * write.
 */
export function refuseIfErased(derivedAt: string, watermark: string | undefined): void {
  if (watermark === undefined || Date.parse(derivedAt) > Date.parse(watermark)) return;
  throw new PortError(
    "erased",
    `This write's input was read at ${derivedAt}, and erased at ${watermark}.`,
  );
}
