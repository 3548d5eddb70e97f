// Serves one contender in a process of its own, so that its peak memory is its own.
import pg from "pg";
import type { OpenContender } from "./contender.js";
import type { Query, Row } from "./data.js";

export type Request = { write: Row[] } | { query: Query } | { index: true };

export interface Reply {
  ms: number;
  ids: string[];
  peakMb: number;
}

const [name, schema = ""] = process.argv.slice(2);
const { open, settings = [] } = (await import(`./${name}.js`)) as {
  open: OpenContender;
  settings?: string[];
};
const pool = new pg.Pool({
  connectionString: process.env.DATABASE_URL,
  // A graph that outgrows this memory takes many times as long to build.
  options: ["maintenance_work_mem=1GB", ...settings].map((one) => `-c ${one}`).join(" "),
  idleTimeoutMillis: 0,
});
const contender = await open({ pool, schema });

/** Converts the input first, which is not timed. */
function callFor(request: Request): () => Promise<unknown> {
  if ("index" in request) return () => contender.index();
  if ("query" in request) {
    const { group } = request.query;
    const vector = Array.from(request.query.vector);
    return () => contender.query(vector, group === undefined ? undefined : `g${group}`);
  }
  const rows = request.write.map(({ id, vector, group }) => ({
    id,
    vector: Array.from(vector),
    metadata: { group: `g${group}` },
  }));
  return () => contender.write(rows);
}

process.on("message", async (request: Request) => {
  const call = callFor(request);
  const started = performance.now();
  const ids = ((await call()) ?? []) as string[];
  const ms = performance.now() - started;
  process.send?.({ ms, ids, peakMb: process.resourceUsage().maxRSS / 1024 } satisfies Reply);
});
process.on("disconnect", () => pool.end());
process.send?.("ready");
