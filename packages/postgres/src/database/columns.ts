import { customType } from "drizzle-orm/pg-core";

/** Text that compares exactly and sorts by code point, whatever the database's locale. */
export const exactText = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });
