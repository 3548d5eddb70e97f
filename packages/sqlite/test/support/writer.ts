// One of several processes on a file. It opens the file when it is told to, so that all do at once.
import { once } from "node:events";
import * as sqlite from "@portproof/sqlite";

const [path, writer, rounds] = process.argv.slice(2);
const scope = { org: "acme", uid: "ada" };
const at = "2024-03-01T12:00:00Z";

process.send("ready");
await once(process, "message");
const sessions = new sqlite.SqliteSessionStore({ path });
const episodes = new sqlite.SqliteEpisodeStore({ path });
const profile = new sqlite.SqliteProfileStore({ path });
const log = new sqlite.SqliteMessageLog({ path });
const source = new sqlite.SqliteSource({ path });

for (let round = 0; round < Number(rounds); round++) {
  const id = `${writer}-${round}`;
  await sessions.append(scope, "shared", [{ id, role: "user", content: id, at }]);
  await episodes.append(scope, { at, kind: "note", summary: id, importance: 1 });
  await profile.observe(scope, [
    { key: "last", value: id, confidence: 1, at, sourceEpisodeIds: [] },
  ]);
  await log.append("shared", [
    { role: "user", content: id },
    { role: "assistant", content: id },
  ]);
  await source.save("s", { apiVersion: "v1", kind: "K", metadata: { name: id }, spec: {} });
  // A delete empties the log, and a purge rewrites the file, under the other writers.
  await sessions.append(scope, id, [{ id, role: "user", content: "canary", at }]);
  await sessions.delete(scope, id);
  if (round % 10 === 9) await sessions.purge();
}
process.disconnect();
