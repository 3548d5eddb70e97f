import type { FactObservation, ObservationResult, ProfileFact } from "@portproof/core";
import {
  due,
  historyRule,
  type ModelCommand,
  type ModelDraw,
  modelRule,
  type PortModel,
} from "@portproof/kit";
import { range } from "@portproof/probes";
import { published } from "../shared/model.js";
import { rowsOf, type Scoped, scopeFrom } from "../stores/model.js";
import { minute } from "../stores/shape.js";
import type { ProfileShape } from "./shape.js";

type Fact = Pick<ProfileFact, "key" | "value" | "confidence" | "state" | "sourceEpisodeIds">;

interface History {
  /** Oldest first. */
  facts: Fact[];
  /** Each observation so far, but for its confidence. */
  seen: string[];
}

interface Profiles {
  /** By key. */
  rows: Scoped<History>;
  erased: string[];
}

type Command = ModelCommand<Profiles>;

const KEYS = ["city", "drink"];

/** Never an erased one, since a store may refuse what is derived from that. */
function sourceFrom({ pick }: ModelDraw, { erased }: Profiles): string {
  const sources = range(erased.length + 2).map((at) => `e${at + 1}`);
  return pick(sources.filter((source) => !erased.includes(source)));
}

function absorb(
  { facts, seen }: History,
  observation: FactObservation,
): ObservationResult["outcome"] {
  const { key, value, confidence, at, sourceEpisodeIds } = observation;
  const id = JSON.stringify([value, at, sourceEpisodeIds]);
  if (seen.includes(id)) return "replayed";
  seen.push(id);
  const current = facts.find(({ state }) => state === "current");
  if (current?.value === value) {
    current.confidence = Math.max(current.confidence, confidence);
    current.sourceEpisodeIds = [...new Set([...current.sourceEpisodeIds, ...sourceEpisodeIds])];
    return "reinforced";
  }
  if (current && confidence < current.confidence) return "rejected";
  if (current) current.state = "superseded";
  facts.push({ key, value, confidence, sourceEpisodeIds, state: "current" });
  return current ? "superseded" : "created";
}

function shown({ key, value, state, confidence, sourceEpisodeIds }: Fact): unknown {
  if (state === "invalidated") return { key, state, value: undefined };
  return { key, state, value, confidence, sourceEpisodeIds: due.anyOrder(sourceEpisodeIds) };
}

const observe: Command = (draw, before) => {
  const [scope, key] = [scopeFrom(draw), draw.key(KEYS)];
  const observation = {
    key,
    value: draw.pick(["Porto", "Faro"]),
    confidence: draw.pick([0.5, 0.75, 0.25]),
    at: minute(draw.pick([draw.serial, draw.serial, 0])),
    sourceEpisodeIds: [sourceFrom(draw, before)],
  };
  return {
    method: "observe",
    args: [scope, [observation]],
    apply(state) {
      const histories = rowsOf(state.rows, scope);
      histories[key] ??= { facts: [], seen: [] };
      return [{ key, outcome: absorb(histories[key], observation) }];
    },
  };
};

const invalidate: Command = (draw, before) => {
  const [scope, source] = [scopeFrom(draw), sourceFrom(draw, before)];
  return {
    method: "invalidateBySource",
    args: [scope, [source]],
    apply(state) {
      const derived = Object.values(rowsOf(state.rows, scope))
        .flatMap(({ facts }) => facts)
        .filter((fact) => fact.state !== "invalidated" && fact.sourceEpisodeIds.includes(source));
      for (const fact of derived) fact.state = "invalidated";
      state.erased.push(source);
      return derived.length;
    },
  };
};

const get: Command = (draw) => {
  const scope = scopeFrom(draw);
  return {
    method: "get",
    args: [scope, { budget: { items: 10, characters: 1000 } }],
    apply(state) {
      const facts = Object.values(rowsOf(state.rows, scope)).flatMap((history) => history.facts);
      const current = facts.filter((fact) => fact.state === "current");
      return { items: due.anyOrder(current.map(shown)), truncated: false };
    },
  };
};

const history: Command = (draw) => {
  const [scope, key] = [scopeFrom(draw), draw.key(KEYS)];
  return {
    method: "history",
    args: [scope, key],
    apply: (state) => ({ items: rowsOf(state.rows, scope)[key]?.facts.map(shown) ?? [] }),
  };
};

const model = (): PortModel<Profiles> => ({
  initial: () => ({ rows: {}, erased: [] }),
  writes: [observe, observe, observe, invalidate],
  reads: [get, history],
  races: [observe, observe, observe, get],
});

export const generatedRules = [
  modelRule<ProfileShape, Profiles>({ model, contract: published("profileStoreContract") }),
  historyRule<ProfileShape, Profiles>({ model }),
];
