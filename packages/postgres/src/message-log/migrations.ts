import type { MigrationSet } from "../database/migration-set.js";

export const messageLogMigrations: MigrationSet = {
  feature: "message-log",
  migrations: [
    {
      name: "messages",
      sql: `
        CREATE TABLE log_messages (
          conversation text COLLATE "C",
          place bigint,
          message json NOT NULL,
          PRIMARY KEY (conversation, place)
        );`,
    },
  ],
};
