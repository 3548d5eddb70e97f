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

/** An episode is also guarded by its session's watermark. */
export function episodeTargets(id: string, sessionId: string | undefined): string[] {
  const ids = sessionId === undefined ? [] : [sessionId];
  return [...writeTargets([id]), ...watermarkTargets({ kind: "sessions", ids })];
}

export function refuseIfErased(derivedAt: string, watermark: string | undefined): void {
  if (watermark === undefined || Date.parse(derivedAt) > Date.parse(watermark)) return;
  throw new PortError(
    "erased",
    `This write's input was read at ${derivedAt}, and erased at ${watermark}.`,
  );
}
