import { PortError } from "../common/errors.js";
import type { ErasureSelector } from "./surface.js";

/** The keys under which a selector's watermarks are kept. */
export function watermarkTargets(selector: ErasureSelector): string[] {
  if (selector.kind === "all") return ["all"];
  return [...new Set(selector.ids)].map((id) => `${selector.kind}:${id}`);
}

/** The keys of every watermark that guards a write about these episodes and this session. */
export function writeTargets(episodeIds: readonly string[], sessionId?: string): string[] {
  return [
    ...watermarkTargets({ kind: "all" }),
    ...watermarkTargets({ kind: "episodes", ids: episodeIds }),
    ...watermarkTargets({ kind: "sessions", ids: sessionId === undefined ? [] : [sessionId] }),
  ];
}

export function refuseIfErased(derivedAt: string, watermark: string | undefined): void {
  if (watermark === undefined || Date.parse(derivedAt) > Date.parse(watermark)) return;
  throw new PortError(
    "erased",
    `This write's input was read at ${derivedAt}, and erased at ${watermark}.`,
  );
}
