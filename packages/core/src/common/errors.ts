export type ErrorCode =
  | "already_exists"
  | "ambiguous_key"
  | "closed"
  | "conflict"
  | "corrupt_data"
  | "embedding_failed"
  | "embedding_space_mismatch"
  | "erased"
  | "invalid_input"
  | "invalid_transition"
  | "not_found"
  | "schema_missing"
  | "schema_too_new"
  | "stale_token"
  | "stale_write"
  | "unsupported"
  | "unsupported_dims";

/** The suites match on `code` alone, so an adapter may throw any error that has one. */
export class PortError extends Error {
  override readonly name: string = "PortError";
  readonly code: ErrorCode;
  /** For `invalid_input`: the path of the field at fault, such as `records[2].name`. */
  readonly field?: string | undefined;

  constructor(code: ErrorCode, message: string, details: { field?: string; cause?: unknown } = {}) {
    super(message, details);
    this.code = code;
    this.field = details.field;
  }
}

export function invalidInput(field: string, problem: string): PortError {
  return new PortError("invalid_input", `${field}: ${problem}`, { field });
}

/** Works on any error with a `code`, also one that crossed a process boundary. */
export function hasCode(error: unknown, code: ErrorCode): boolean {
  return (error as { code?: unknown } | null | undefined)?.code === code;
}
