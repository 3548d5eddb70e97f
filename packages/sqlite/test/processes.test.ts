import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as sqlite from "@portproof/sqlite";
import { expect, onTestFinished, test } from "vitest";

const ROUNDS = Number(process.env.WRITER_ROUNDS ?? 10);
const WRITERS = [..."abcdefgh"];
const scope = { org: "acme", uid: "ada" };

test("eight processes that start together on one new file lose nothing", async () => {
  const folder = mkdtempSync(join(tmpdir(), "portproof-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "agent.db");
  const children = WRITERS.map((writer) =>
    fork(new URL("support/writer.ts", import.meta.url), [path, writer, `${ROUNDS}`], {
      execArgv: ["--import", "tsx"],
    }),
  );
  onTestFinished(() => children.map((child) => child.kill()));
  const exits = Promise.all(children.map(async (child) => (await once(child, "exit"))[0]));
  await Promise.all(children.map((child) => once(child, "message")));
  for (const child of children) child.send("go");
  expect(await exits).toEqual(WRITERS.map(() => 0));

  const open = (Store) => {
    const store = new Store({ path });
    onTestFinished(() => store.close());
    return store;
  };
  const idsOf = (writer) => Array.from({ length: ROUNDS }, (_, round) => `${writer}-${round}`);
  const inOrder = (ids) => WRITERS.map((writer) => ids.filter((id) => id[0] === writer));
  const due = WRITERS.map(idsOf);

  const messages = await open(sqlite.SqliteSessionStore).load(scope, "shared");
  expect(inOrder(messages.map(({ id }) => id))).toEqual(due);
  const logged = (await open(sqlite.SqliteMessageLog).read("shared")).map(({ content }) => content);
  const [questions, answers] = [0, 1].map((turn) => logged.filter((_, at) => at % 2 === turn));
  expect(inOrder(questions)).toEqual(due);
  expect(answers).toEqual(questions);
  const { items } = await open(sqlite.SqliteProfileStore).history(scope, "last", { limit: 1000 });
  expect(inOrder(items.map(({ value }) => value))).toEqual(due);
  expect(items.filter(({ state }) => state === "current")).toHaveLength(1);
  const total = due.flat().length;
  expect(await open(sqlite.SqliteEpisodeStore).select(scope, { kind: "all" })).toHaveLength(total);
  expect(await open(sqlite.SqliteSource).listKeys("s")).toHaveLength(total);
  const holders = readdirSync(folder).filter((file) =>
    readFileSync(join(folder, file)).includes("canary"),
  );
  expect(holders).toEqual([]);
});
