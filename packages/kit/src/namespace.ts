import { randomUUID } from "node:crypto";
import type { NamespaceForm, RunSetUp, Shape } from "./fixture.js";

/** One namespace, whose set-up and handles a case takes a step at a time. */
export interface Namespace<S extends Shape> {
  readonly name: string;
  /** Runs `setUp`, or that of `previous`. It rejects with the adapter's own error. */
  setUp(release?: "previous", run?: RunSetUp): Promise<void>;
  /** Opens a handle with this member of the fixture. It rejects with the adapter's own error. */
  open(member: "create" | "reopen" | "previous"): Promise<S["adapter"]>;
}

export interface NamespaceOptions<S extends Shape> {
  supplies?: Partial<S["supplies"]> | undefined;
  /** Makes the name out of the unique one that it would have had. */
  rename?(unique: string): string;
  /** What `context.backend` is, in place of the fixture's own URL. */
  backend?: string;
}

export function uniqueName({ maxLength, underscore = true }: NamespaceForm = {}): string {
  // The random digits of a UUID, which Node draws ahead in bulk.
  const digits = randomUUID().replace(/-.*-.{4}/, "");
  return `pp${underscore ? "_" : ""}${digits}`.slice(0, maxLength);
}
