import type { VectorMetadata } from "@portproof/core";
import { due, type GivenValue, type ModelCommand, type ModelDraw, modelRule } from "@portproof/kit";
import { range } from "@portproof/probes";
import { published } from "../shared/model.js";
import {
  compare,
  comparisonsOf,
  DEFAULT_DIMS,
  fieldsFor,
  KEYS,
  typesFor,
  VALUES,
} from "./filters.js";
import { match } from "./oracle.js";
import type { Filter, VectorStoreCapabilities, VectorStoreShape } from "./shape.js";

interface Row {
  id: string | GivenValue;
  degrees: number;
  metadata: VectorMetadata;
}

/** By slot, each of which stands for one id. */
type Rows = Record<string, Row>;
type Command = (can: VectorStoreCapabilities) => ModelCommand<Rows>;

const SLOTS = [1, 2, 3, 4];
// Unit vectors rank alike under every metric, and no two of these are equally near a query.
const ROW_DEGREES = [10, 30, 50, 70];
const QUERY_DEGREES = [5, 45, 75];

function vectorAt(degrees: number, { dims = DEFAULT_DIMS }: VectorStoreCapabilities): number[] {
  const parts = [Math.cos, Math.sin].map((part) =>
    Number(part((degrees * Math.PI) / 180).toFixed(4)),
  );
  return range(dims).map((at) => parts[at] ?? 0);
}

function idOf(slot: number, { ids }: VectorStoreCapabilities): string {
  return ids === "uuid" ? `00000000-0000-4000-8000-00000000000${slot}` : `row${slot}`;
}

const slotFrom = ({ key, pick }: ModelDraw): number => pick([1, key(SLOTS), pick(SLOTS)]);

function filterFrom({ pick }: ModelDraw, can: VectorStoreCapabilities): Filter | undefined {
  if (comparisonsOf(can).length === 0) return undefined;
  const op = pick(comparisonsOf(can));
  const type = pick(typesFor(op, can));
  return compare(op, KEYS[type][0], pick(VALUES[type].slice(0, 2)));
}

const upsert: Command = (can) => (draw, before) => {
  const slot = slotFrom(draw);
  // What a repeated id does to any other store is for VEC-09 to check.
  if (before[slot] && (can.ids === "assigned" || can.repeatedId !== "replace")) return undefined;
  const [id, degrees, level] = [idOf(slot, can), draw.pick(ROW_DEGREES), draw.pick([0, 1])];
  const metadata = Object.fromEntries(
    fieldsFor(can).map(({ name, type }) => [name, VALUES[type][level]]),
  ) as VectorMetadata;
  return {
    method: "upsert",
    args: [[{ id, vector: vectorAt(degrees, can), metadata }]],
    apply(rows, given) {
      rows[slot] = { id: can.ids === "assigned" ? given(0) : id, degrees, metadata };
      return due.anything();
    },
  };
};

const remove: Command = (can) => (draw, before) => {
  const slot = slotFrom(draw);
  // An unknown id may be refused.
  if (!before[slot] && !can.strict) return undefined;
  const id = before[slot]?.id ?? (can.ids === "assigned" ? undefined : idOf(slot, can));
  if (id === undefined) return undefined;
  return {
    method: "delete",
    args: [[id]],
    apply(rows) {
      delete rows[slot];
      return due.anything();
    },
  };
};

const removeWhere: Command = (can) => (draw) => {
  const filter = filterFrom(draw, can);
  return (
    filter && {
      method: "deleteWhere",
      args: [filter],
      apply(rows) {
        for (const [slot, { metadata }] of Object.entries(rows)) {
          if (match(filter, metadata) === "yes") delete rows[slot];
        }
        return due.anything();
      },
    }
  );
};

const query: Command = (can) => (draw) => {
  const [degrees, k] = [draw.pick(QUERY_DEGREES), draw.pick([10, 1])];
  const filter = draw.pick([false, true]) ? filterFrom(draw, can) : undefined;
  return {
    method: "query",
    args: [{ vector: vectorAt(degrees, can), k, ...(filter && { filter }) }],
    apply(rows) {
      const matching = Object.values(rows).filter(
        ({ metadata }) => match(filter, metadata) === "yes",
      );
      const hit = ({ id, metadata }: Row): unknown => ({ id, ...(can.metadata && { metadata }) });
      if (can.recall === "approximate") return due.anyOrder([], matching.map(hit));
      if (matching.length <= k) return due.anyOrder(matching.map(hit));
      const gap = (row: Row): number => Math.abs(row.degrees - degrees);
      const least = Math.min(...matching.map(gap));
      return [due.oneOf(...matching.filter((row) => gap(row) === least).map(hit))];
    },
  };
};

export const sequences = modelRule<VectorStoreShape, Rows>({
  contract: published("vectorStoreContract"),
  // How many rows shrinking will write is not known beforehand.
  needs: [{ name: "no maxRows", met: ({ maxRows }) => maxRows === undefined }],
  model({ capabilities: can }) {
    const write = upsert(can);
    const removals = [
      ...(can.delete ? [remove(can)] : []),
      ...(can.deleteWhere ? [removeWhere(can)] : []),
    ];
    return {
      initial: () => ({}),
      unscoped: true,
      writes: [write, write, ...removals],
      reads: [query(can)],
    };
  },
});
