export interface EmbeddedServer {
  url: string;
  stop(): Promise<void>;
}

const PACKAGES =
  "@electric-sql/pglite@0.6.3, @electric-sql/pglite-pgvector@0.1.3 and @electric-sql/pglite-socket@0.3.4";

/** Serves an empty PGlite with pgvector on a free loopback port, for the real `pg` driver. */
export async function startEmbeddedServer(): Promise<EmbeddedServer> {
  const [{ PGlite }, { vector }, { PGLiteSocketServer }] = await Promise.all([
    import("@electric-sql/pglite"),
    import("@electric-sql/pglite-pgvector"),
    import("@electric-sql/pglite-socket"),
  ]).catch((cause: unknown) => {
    throw new Error(`Set DATABASE_URL, or install ${PACKAGES} to run without a server.`, { cause });
  });
  const db = await PGlite.create({ extensions: { vector } });
  const server = new PGLiteSocketServer({ db, host: "127.0.0.1", port: 0, maxConnections: 100 });
  await server.start();
  return {
    url: `postgres://postgres@${server.getServerConn()}/postgres`,
    async stop() {
      await server.stop();
      await db.close();
    },
  };
}
