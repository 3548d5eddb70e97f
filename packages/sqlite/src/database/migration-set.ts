// Apart from the driver's types, which the public declarations must not need.

export interface Migration {
  name: string;
  sql: string;
}

/** One feature's migrations, numbered by position from 1. Append; never edit or reorder. */
export interface MigrationSet {
  feature: string;
  migrations: readonly Migration[];
}
