import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import type { BaseContext } from "@portproof/kit";
import { PostgresSaver as EarlierSaver } from "checkpoint-postgres-1.0";
import { dropSchema } from "../../../shared/src/sql.js";
import { POSTGRES } from "../servers.js";
import type { Subject } from "../subject.js";

type Saver = PostgresSaver | EarlierSaver;

function release(Class: typeof PostgresSaver | typeof EarlierSaver): {
  create(context: BaseContext): Saver;
  setUp(context: BaseContext): Promise<void>;
  dispose(saver: object): Promise<void>;
} {
  const create = ({ backend, namespace }: BaseContext): Saver =>
    Class.fromConnString(backend, { schema: namespace });
  return {
    create,
    setUp(context) {
      context.defer(() => dropSchema(context.namespace));
      const saver = create(context);
      return saver.setup().finally(() => saver.end());
    },
    dispose: (saver) => (saver as Saver).end(),
  };
}

const current = release(PostgresSaver);

export const subject: Subject = {
  name: "PostgresSaver",
  from: "@langchain/langgraph-checkpoint-postgres",
  contract: "checkpoint-saver",
  fixture: {
    ...current,
    reopen: current.create,
    backend: POSTGRES,
    previous: release(EarlierSaver),
  },
};
