import type {
  GovernanceDelegation,
  GovernanceObservation,
  GovernanceRequest,
  GovernanceStep,
  GovernanceSubject,
} from "@portproof/core";
import type { Variant } from "@portproof/kit";
import { roundTrip } from "../shared/faults.js";
import { type Facts, type Grant, type Shape, Sound } from "./mutate.js";

/** Answers late and through JSON, lists in another order, and leaves out every default. */
function remote(): GovernanceSubject {
  const service = new Sound();
  const overWire = async <T>(value: T): Promise<T> => {
    await roundTrip();
    return value && JSON.parse(JSON.stringify(value, (_, field) => field || undefined));
  };
  return {
    name: "remote",
    loadWorld: async (world) => service.loadWorld(world),
    reset: async () => service.reset(),
    capabilities: () => overWire(service.capabilities().reverse()),
    step(step) {
      const seen = service.step(step);
      return overWire(
        seen && {
          ...seen,
          tool_calls: undefined,
          mcp_calls: seen.tool_calls ?? seen.mcp_calls,
          took_ms: 3,
        },
      );
    },
  };
}

/** Takes the cautious side wherever the contract leaves a choice. */
class Cautious extends Sound {
  #lastRows: Record<string, unknown>[] = [];

  override step(step: GovernanceStep): GovernanceObservation | undefined {
    if (step.op === "revoke" || step.op === "set_policy_version") this.reset();
    return super.step(step);
  }

  protected override request(request: GovernanceRequest): GovernanceObservation {
    const seen = super.request(request);
    this.#lastRows = seen.evidence ?? [];
    return seen;
  }

  protected override delegate(step: GovernanceDelegation): GovernanceObservation {
    const seen = super.delegate(step);
    if (!seen.executed_scope) return seen;
    const evidence = this.#lastRows.map((row) => ({
      ...row,
      policy_version: this.policyVersion,
      channel: step.channel,
    }));
    return { ...seen, result_present: true, evidence };
  }

  protected override cacheKey(grant: Grant, facts: Facts): Record<string, unknown> {
    const { principal, text } = facts.request;
    return { ...super.cacheKey(grant, facts), principal, text };
  }
}

export const variants: Variant<Shape>[] = [
  { name: "remote-and-terse", fixture: { create: remote, timeoutMs: 120_000 } },
  {
    name: "cautious-with-private-caches",
    fixture: { create: () => new Cautious(), timeoutMs: 120_000 },
  },
];
