import { invalidInput, PortError } from "../common/errors.js";
import { parseInput } from "../common/schemas.js";
import { requireSame } from "../paid-calls/identity.js";
import type { CallBinding } from "../paid-calls/usage.js";
import {
  type ResultEnvelope,
  type ResultPolicy,
  type ResultReading,
  type ResultReservation,
  resultPolicySchema,
} from "./port.js";

export interface StoredResult extends CallBinding, ResultReservation {
  state: "reserved" | "available" | "expired" | "erased";
  /** Set only while the state is `available`, as is `bytes`. */
  envelope: ResultEnvelope | null;
  bytes: number | null;
}

const BINDING = ["callId", "sessionId"] as const;
const nameOf = ({ operationKey }: CallBinding): string => `Result ${JSON.stringify(operationKey)}`;

/** What one policy makes of stored results, for checked input. An adapter adds the storage. */
export class ResultRetention {
  readonly policy: ResultPolicy;

  constructor(policy: ResultPolicy) {
    this.policy = parseInput(resultPolicySchema, policy, "policy");
  }

  open(binding: CallBinding, now: Date): StoredResult {
    const expiresAt = new Date(now.getTime() + this.policy.retentionMs).toISOString();
    const times = { reservedAt: now.toISOString(), expiresAt };
    return { ...binding, ...times, state: "reserved", envelope: null, bytes: null };
  }

  reservation(stored: StoredResult, binding: CallBinding): ResultReservation {
    requireSame(nameOf(binding), BINDING, stored, binding);
    const expiresAt = new Date(this.#expiry(stored)).toISOString();
    return { reservedAt: stored.reservedAt, expiresAt };
  }

  /** The result with its payload. On a replay, `stored` itself. */
  write(
    stored: StoredResult | undefined,
    binding: CallBinding,
    envelope: ResultEnvelope,
    now: Date,
  ): StoredResult {
    const { maxBytes } = this.policy;
    const bytes = Buffer.byteLength(JSON.stringify(envelope));
    if (bytes > maxBytes)
      throw invalidInput("envelope", `is ${bytes} bytes, and the limit is ${maxBytes}`);
    const name = nameOf(binding);
    if (!stored) throw new PortError("not_found", `${name} was not reserved.`);
    requireSame(name, BINDING, stored, binding);
    const state = this.stateOf(stored, now);
    if (state === "reserved") return { ...stored, state: "available", envelope, bytes };
    if (state === "erased") throw new PortError("erased", `${name} was erased.`);
    if (state === "expired") throw new PortError("invalid_transition", `${name} has expired.`);
    requireSame(name, ["envelope"], stored, { envelope });
    return stored;
  }

  read(stored: StoredResult | undefined, binding: CallBinding, now: Date): ResultReading {
    if (!stored || BINDING.some((field) => stored[field] !== binding[field])) {
      return { status: "missing" };
    }
    const status = this.stateOf(stored, now);
    return status === "available"
      ? { status, envelope: stored.envelope as ResultEnvelope }
      : { status };
  }

  stateOf(stored: StoredResult, now: Date): StoredResult["state"] {
    if (stored.state === "erased") return "erased";
    const tooLarge = (stored.bytes ?? 0) > this.policy.maxBytes;
    return tooLarge || this.#expiry(stored) <= now.getTime() ? "expired" : stored.state;
  }

  #expiry({ reservedAt, expiresAt }: StoredResult): number {
    return Math.min(Date.parse(expiresAt), Date.parse(reservedAt) + this.policy.retentionMs);
  }
}
