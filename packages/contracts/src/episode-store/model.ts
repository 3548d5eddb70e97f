import type { EpisodeInput, StoredEpisode } from "@portproof/core";
import {
  due,
  type GivenValue,
  historyRule,
  type ModelCommand,
  modelRule,
  type PortModel,
} from "@portproof/kit";
import { published } from "../shared/model.js";
import { rowsOf, type Scoped, scopeFrom } from "../stores/model.js";
import { minute } from "../stores/shape.js";
import type { EpisodeShape } from "./shape.js";

interface Row {
  id: GivenValue;
  state: StoredEpisode["state"];
}

/** By summary. */
type Episodes = Scoped<Row>;
type Command = ModelCommand<Episodes>;

const NEWEST_FIRST: EpisodeInput[] = [
  { at: minute(3), kind: "note", summary: "walrus", importance: 0.5 },
  { at: minute(2), kind: "task", summary: "violin", importance: 0.25 },
  { at: minute(1), kind: "note", summary: "glacier", importance: 0.75 },
];

const append: Command = (draw) => {
  const [scope, episode] = [scopeFrom(draw), draw.pick(NEWEST_FIRST.slice(0, draw.racing ? 2 : 3))];
  return {
    method: "append",
    args: [scope, episode],
    apply(state, given) {
      const known = rowsOf(state, scope)[episode.summary];
      if (known?.state === "tombstoned") return due.oneOf({ id: known.id }, due.refusal());
      if (known) return { id: known.id };
      rowsOf(state, scope)[episode.summary] = { id: given("id"), state: "active" };
      return due.anything();
    },
  };
};

function change(method: string, to: Row["state"], from: Row["state"][]): Command {
  return (draw, before) => {
    const scope = scopeFrom(draw);
    const known = Object.entries(before[scope.uid] ?? {});
    if (known.length === 0) return undefined;
    const [summary, { id }] = draw.pick(known);
    return {
      method,
      args: [scope, [id]],
      apply(state) {
        const row = rowsOf(state, scope)[summary] as Row;
        if (row.state === "tombstoned" && to === "archived") return due.oneOf(0, due.refusal());
        if (!from.includes(row.state)) return 0;
        row.state = to;
        return 1;
      },
    };
  };
}

const archive = change("archive", "archived", ["active"]);
const tombstone = change("tombstone", "tombstoned", ["active", "archived"]);

const get: Command = (draw, before) => {
  const scope = scopeFrom(draw);
  const known = Object.entries(before[scope.uid] ?? {});
  if (known.length === 0) return undefined;
  const [summary, { id }] = draw.pick(known);
  return {
    method: "get",
    args: [scope, id],
    apply(episodes) {
      const { state } = rowsOf(episodes, scope)[summary] as Row;
      return { id, state, summary: state === "tombstoned" ? undefined : summary };
    },
  };
};

const query: Command = (draw) => {
  const scope = scopeFrom(draw);
  const filter = draw.pick([
    {},
    { includeArchived: true },
    { kinds: ["note"] },
    { since: minute(2) },
  ]);
  const items = draw.pick([10, 10, 1]);
  return {
    method: "query",
    args: [scope, { ...filter, budget: { items, characters: 1000 } }],
    apply(episodes) {
      const shown = filter.includeArchived ? ["active", "archived"] : ["active"];
      const found = NEWEST_FIRST.flatMap(({ at, kind, summary }) => {
        const row = rowsOf(episodes, scope)[summary];
        const wanted = (filter.kinds?.includes(kind) ?? true) && at >= (filter.since ?? at);
        return row && wanted && shown.includes(row.state) ? [{ ...row, summary }] : [];
      });
      return { items: found.slice(0, items), truncated: found.length > items };
    },
  };
};

const model = (): PortModel<Episodes> => ({
  initial: () => ({}),
  writes: [append, append, archive, tombstone],
  reads: [query, get],
  races: [append, append, archive, tombstone, get],
});

export const generatedRules = [
  modelRule<EpisodeShape, Episodes>({ model, contract: published("episodeStoreContract") }),
  historyRule<EpisodeShape, Episodes>({ model }),
];
