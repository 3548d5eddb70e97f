import type { Scope } from "@portproof/core";
import type { ModelDraw } from "@portproof/kit";

/** What a model holds: by scope, then by id. */
export type Scoped<Row> = Record<string, Record<string, Row>>;

/** One of two users in the sequence's own org. */
export function scopeFrom({ space, key }: ModelDraw): Scope {
  return { org: space, uid: key(["ada", "bob"]) };
}

export function rowsOf<Row>(state: Scoped<Row>, { uid }: Scope): Record<string, Row> {
  state[uid] ??= {};
  return state[uid];
}
