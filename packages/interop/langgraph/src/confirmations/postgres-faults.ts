// Faults that PostgresSaver and PostgresStore share.
import { setTimeout as sleep } from "node:timers/promises";
import { collides, type Finding, finding } from "../../../shared/src/finding.js";
import { dropSchema, sql } from "../../../shared/src/sql.js";
import { POSTGRES, withSchema } from "../servers.js";

/** Connects and sets up, and resolves to what closes it again. */
export type SetUp = (url: string, schema: string) => Promise<() => Promise<void>>;

async function escapesWhenCut(setUp: SetUp, schema: string): Promise<boolean> {
  const url = new URL(POSTGRES);
  url.searchParams.set("application_name", schema);
  const close = await setUp(`${url}`, schema);
  const escaped = new Promise<boolean>((resolve) => {
    process.setUncaughtExceptionCaptureCallback(() => resolve(true));
  });
  await sql(
    POSTGRES,
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1",
    schema,
  );
  const shown = await Promise.race([escaped, sleep(10_000, false, { ref: false })]);
  await close();
  process.setUncaughtExceptionCaptureCallback(null);
  return shown;
}

const SHARED_OUTAGES = [
  ...["while-down", "request-lost", "reply-lost"].map((when) => `OPS-02/write-${when}`),
  ...["idle-connection-cut", "server-back", "first-call-while-down", "set-up-while-down"].map(
    (name) => `OPS-03/${name}`,
  ),
];

/** `outages` and `overlaps` are this adapter's further cases of a lost connection, and of set-ups at once. */
export function postgresFaults(
  setUp: SetUp,
  outages: string[],
  overlaps: string[] = [],
): Finding[] {
  const once = async (schema: string): Promise<void> => (await setUp(POSTGRES, schema))();
  return [
    finding(
      [...SHARED_OUTAGES, ...outages].sort(),
      "The pool that `fromConnString` makes has no error listener, so a lost connection ends the process.",
      () => withSchema((schema) => escapesWhenCut(setUp, schema)),
    ),
    finding(["OPS-01/five-at-once", ...overlaps], "Overlapping calls of `setup` collide.", () =>
      withSchema(async (prefix) => {
        const schemas = new Set<string>();
        const shown = await collides((round) => {
          schemas.add(prefix + round);
          return once(prefix + round);
        });
        for (const schema of schemas) await dropSchema(schema);
        return shown;
      }),
    ),
    finding(
      ["OPS-01/long-namespace"],
      "Two schemas whose names differ only past 63 bytes are one, with no error.",
      () =>
        withSchema(async (prefix) => {
          const shared = prefix.padEnd(63, "x");
          for (const end of ["a", "b"]) await once(shared + end);
          const found = await sql(
            POSTGRES,
            "SELECT FROM pg_namespace WHERE starts_with(nspname, $1)",
            prefix,
          );
          await dropSchema(shared);
          return found.rowCount === 1;
        }),
    ),
  ];
}
