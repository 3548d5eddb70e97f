import { join } from "node:path";
import { describeSourceContract } from "@portproof/contracts/suites";
import { SqliteSource } from "@portproof/sqlite";

const open = ({ tmpDir, migrated }: { tmpDir: string; migrated: boolean }) =>
  new SqliteSource({ path: join(tmpDir, "documents.db"), migrate: migrated });

describeSourceContract("SqliteSource", { create: open, reopen: open, timeoutMs: 60_000 });
