import { whyNoRealServer } from "@portproof/postgres/testing";

const noServer = whyNoRealServer();

/** A fixture's `skip`. `pnpm check:all` runs these cases on a real server. */
export const skip = noServer
  ? { race: noServer, large: "needs a real server (DATABASE_URL): it takes minutes on PGlite" }
  : {};
