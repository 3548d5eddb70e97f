import { whyNoRealServer } from "@portproof/postgres/testing";

const noServer = whyNoRealServer();
const TOO_SLOW = "needs a real server (DATABASE_URL): these cases take minutes on PGlite";

/** A fixture's `skip`. `pnpm check:all` runs these cases on a real server. */
export const skip = noServer
  ? { race: noServer, large: TOO_SLOW, generated: TOO_SLOW, probe: TOO_SLOW }
  : {};
