import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { finding, rejects } from "../../../shared/src/finding.js";
import { POSTGRES, withSchema } from "../servers.js";
import { postgresFaults } from "./postgres-faults.js";
import { loneSurrogates, save, type Using } from "./saver-faults.js";

async function open(url: string, schema: string): Promise<PostgresSaver> {
  const saver = PostgresSaver.fromConnString(url, { schema });
  await saver.setup().catch((error) => saver.end().then(() => Promise.reject(error)));
  return saver;
}

const using: Using = (work) =>
  withSchema(async (schema) => {
    const saver = await open(POSTGRES, schema);
    return work(saver).finally(() => saver.end());
  });

export const findings = [
  ...postgresFaults(
    (url, schema) => open(url, schema).then((saver) => () => saver.end()),
    [
      ...["while-down", "request-lost", "reply-lost"].map((when) => `OPS-02/delete-thread-${when}`),
      ...["get-tuple", "list"].map((read) => `OPS-02/${read}-while-down`),
    ],
    ["OPS-04/upgrades-at-once"],
  ),
  loneSurrogates(using, [
    "PRB-01/thread-unstorable",
    "PRB-01/namespace-unstorable",
    "PRB-08/namespace-odd-values",
  ]),
  finding(
    ["SAV-17/channel-names"],
    "A channel named `a\\b` is stored, and reading it then throws.",
    () =>
      using(async (saver) => {
        const config = await save(saver);
        await saver.putWrites(config, [["a\\b", 1]], "task");
        return rejects(saver.getTuple(config));
      }),
  ),
];
