import type { governanceContract } from "@portproof/contracts";
import type { GovernanceObservation, GovernanceSubject } from "@portproof/core";
import { InMemoryGovernanceSubject } from "@portproof/in-memory";
import { mutantBuilder } from "../shared/building.js";
import type { ShapeOf } from "../shared/specimens.js";

export type Shape = ShapeOf<typeof governanceContract>;
export type Subject = new () => GovernanceSubject;

export const Sound = InMemoryGovernanceSubject;
type Sound = InMemoryGovernanceSubject;

export type Facts = ReturnType<Sound["resolve"]>;
export type Grant = ReturnType<Sound["issue"]>;
export type Dataset = Parameters<Sound["faults"]>[0];
type Reason = ReturnType<Sound["decide"]>;
type Row = Record<string, unknown>;

export const mutant = mutantBuilder<Shape>()((Broken: Subject) => ({
  create: () => new Broken(),
  timeoutMs: 120_000,
}));

/** Decides on facts of which some are replaced. */
export function misreading(change: (facts: Facts) => Partial<Facts>): Subject {
  return class extends Sound {
    protected override decide(facts: Facts): Reason {
      return super.decide({ ...facts, ...change(facts) });
    }
  };
}

/** Gives the reason `instead` where `due` is due, and acts on it. */
export function deciding(due: Reason, instead: Reason, Base = Sound): Subject {
  return class extends Base {
    protected override decide(facts: Facts): Reason {
      const reason = super.decide(facts);
      return reason === due ? instead : reason;
    }
  };
}

/** Has code for any name at all, as a service that passes names on to its backend does. */
export class RunsAnything extends Sound {
  protected override hasCode(_dataset: string, _name: string): boolean {
    return true;
  }
}

/** Checks a grant of which some fields are replaced. */
export function trusting(change: (current: Dataset | undefined) => Partial<Grant>): Subject {
  return class extends Sound {
    protected override obstacle(grant: Grant, dataset: string, name: string): string | undefined {
      return super.obstacle({ ...grant, ...change(this.datasets.get(dataset)) }, dataset, name);
    }
  };
}

export function keyedWithout(part: string): Subject {
  return class extends Sound {
    protected override cacheKey(grant: Grant, facts: Facts): Row {
      return { ...super.cacheKey(grant, facts), [part]: null };
    }
  };
}

/** Changes what a request reports. */
export function reporting(
  change: (seen: GovernanceObservation, facts: Facts) => Partial<GovernanceObservation> | false,
): Subject {
  return class extends Sound {
    protected override request(request: Facts["request"]): GovernanceObservation {
      const seen = super.request(request);
      return { ...seen, ...change(seen, this.resolve(request)) };
    }
  };
}

export function recording(change: (row: Row, facts: Facts) => Row): Subject {
  return reporting(({ evidence = [] }, facts) => ({
    evidence: evidence.map((row) => ({ ...row, ...change(row, facts) })),
  }));
}
