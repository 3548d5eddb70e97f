import type { GovernanceDescriptor } from "@portproof/core";
import { GOVERNANCE_EFFECTS, GOVERNANCE_LEVELS } from "@portproof/core/internal";

export interface Capability {
  name: string;
  effect: string;
  sensitivity: string;
  policy: string | null;
  description: string;
}

/** A descriptor with its defaults filled in. */
export interface Dataset {
  id: string;
  version: string;
  revision: string;
  schemaVersion: string;
  age: number;
  prohibited: string[];
  capabilities: Capability[];
}

export function datasetFrom(descriptor: GovernanceDescriptor): Dataset {
  return {
    id: descriptor.dataset ?? "",
    version: descriptor.version ?? "",
    revision: descriptor.revision ?? "",
    schemaVersion: descriptor.schema_version ?? "1",
    age: descriptor.age_s ?? 0,
    prohibited: [...(descriptor.prohibited ?? [])],
    capabilities: (descriptor.capabilities ?? []).map((capability) => ({
      name: capability.name ?? "",
      effect: capability.effect ?? "read",
      sensitivity: capability.sensitivity ?? "internal",
      policy: capability.policy ?? null,
      description: capability.description ?? "",
    })),
  };
}

/** What makes a descriptor invalid. Empty for a valid one. */
export function faultsOf({ id, version, revision, capabilities, prohibited }: Dataset): string[] {
  const names = capabilities.map(({ name }) => name);
  const among = (known: readonly string[], value: string): boolean => known.includes(value);
  const faults = {
    "no id": !id,
    "no version": !version,
    "no revision": !revision,
    "no capability": names.length === 0,
    "unnamed capability": names.includes(""),
    "repeated capability": new Set(names).size < names.length,
    "unknown effect": capabilities.some(({ effect }) => !among(GOVERNANCE_EFFECTS, effect)),
    "unknown sensitivity": capabilities.some((one) => !among(GOVERNANCE_LEVELS, one.sensitivity)),
    "prohibited capability": names.some((name) => prohibited.includes(name)),
  };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? [fault] : []));
}
