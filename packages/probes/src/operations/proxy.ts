import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORTS: Readonly<Record<string, number>> = {
  "http:": 80,
  "ws:": 80,
  "mongodb:": 27017,
  "mysql:": 3306,
  "postgres:": 5432,
  "postgresql:": 5432,
  "redis:": 6379,
  "valkey:": 6379,
};
const TLS_SCHEME = /^(https|wss|rediss|valkeys|amqps|grpcs|libsql|\w+\+s(sc)?):/i;
const TLS_PARAMETER = /[?&](sslmode=(require|verify)|(ssl|tls|secure)=(true|1))/i;

/** What a proxy would need in place of this URL, if it cannot stand in for it. */
export function whyNotProxied(url: string): string | undefined {
  if (/^[^/]*\+srv:|^[^/]*\/\/([^/?]*@)?[^/?@]*,/.test(url)) return "a backend with one host";
  const target = URL.canParse(url) ? new URL(url) : undefined;
  const elsewhere = ["host", "port", "socketPath"].some((name) => target?.searchParams.has(name));
  if (!target?.hostname || target.hostname.includes("%") || elsewhere) {
    return "a backend URL with a TCP host, not a socket file or a host in a parameter";
  }
  if (TLS_SCHEME.test(url) || TLS_PARAMETER.test(url)) {
    return "a backend without TLS, whose certificate would not name the proxy";
  }
  return target.port || DEFAULT_PORTS[target.protocol] ? undefined : "a backend URL with a port";
}

export interface LoopbackProxy {
  /** The server's URL, with the proxy's address in it. */
  readonly url: string;
  /** Cuts every open connection. New ones are accepted. */
  cutAll(): void;
  /** Cuts every open connection, and refuses new ones. */
  close(): Promise<void>;
  /** Listens at the same address again. */
  reopen(): Promise<void>;
}

/** Listens on loopback, and hands `carry` each client with a connection to `url`, and no other. */
export async function startProxy(
  url: string,
  carry: (client: Socket, server: Socket) => void,
): Promise<LoopbackProxy> {
  const target = new URL(url);
  const address = {
    host: target.hostname.replace(/^\[|\]$/g, ""),
    port: Number(target.port || DEFAULT_PORTS[target.protocol]),
  };
  const sockets = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (client) => {
    const server = connect({ ...address, noDelay: true });
    for (const socket of [client, server]) {
      sockets.add(socket);
      // An error is how a connection ends here, and the other side learns of it by the cut.
      socket.on("error", () => {}).on("close", () => sockets.delete(socket));
    }
    carry(client, server);
  });
  await once(listener.listen(0, LOOPBACK), "listening");
  const { port } = listener.address() as AddressInfo;
  const cutAll = (): void => {
    for (const socket of sockets) socket.destroy();
  };
  const bare = target.pathname === "/" && !/^[^/]*\/\/[^/]*\//.test(url);
  Object.assign(target, { hostname: LOOPBACK, port });
  return {
    // A URL object adds a slash, and `${backend}/path` would then have two.
    url: bare ? target.href.replace(/\/($|\?)/, "$1") : target.href,
    cutAll,
    async close() {
      const closed = new Promise((resolve) => listener.close(resolve));
      cutAll();
      await closed;
    },
    async reopen() {
      if (!listener.listening) await once(listener.listen(port, LOOPBACK), "listening");
    },
  };
}
