import { due, type ModelCommand, type ModelDraw, type PortModel } from "@portproof/kit";

type Results = Record<string, "reserved" | "available">;

const scope = { org: "crash", uid: "writer" };

/** A result is written once, so its content follows from its key. */
function resultOf({ space, key }: ModelDraw) {
  const id = `${space}-${key(["a", "b", "c"])}`;
  const binding = { operationKey: id, callId: `call-${id}`, sessionId: space };
  return { id, binding, envelope: { content: `${id} `.repeat(500) } };
}

const reserve: ModelCommand<Results> = (draw) => {
  const { id, binding } = resultOf(draw);
  return {
    method: "reserve",
    args: [scope, binding],
    apply(results) {
      results[id] ??= "reserved";
      return due.anything();
    },
  };
};

const write: ModelCommand<Results> = (draw) => {
  const { id, binding, envelope } = resultOf(draw);
  return {
    method: "write",
    args: [scope, binding, envelope],
    apply(results) {
      if (!results[id]) return due.refusal("not_found");
      const replayed = results[id] === "available";
      results[id] = "available";
      return { replayed };
    },
  };
};

const read: ModelCommand<Results> = (draw) => {
  const { id, binding, envelope } = resultOf(draw);
  return {
    method: "read",
    args: [scope, binding],
    apply: ({ [id]: status = "missing" }) =>
      status === "available" ? { status, envelope } : { status },
  };
};

/** The result store's contract has no history rule to take a model from. */
export const resultModel: PortModel<Results> = {
  initial: () => ({}),
  writes: [reserve, write],
  reads: [read],
};
