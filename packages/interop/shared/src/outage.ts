import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** A loopback relay to the server at `url`. `stop` ends its connections and refuses new ones. */
export async function relayTo(url: string): Promise<{ url: string; stop(): void }> {
  const target = new URL(url);
  const { hostname, port } = target;
  const sockets: Socket[] = [];
  const relay = createServer((client) => {
    const server = connect(Number(port), hostname);
    sockets.push(...[client, server].map((socket) => socket.on("error", () => {})));
    client.pipe(server).pipe(client);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  target.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return {
    url: target.href,
    stop() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Whether an error that would end the process follows `act` within a second. */
export async function escapesAfter(act: () => unknown): Promise<boolean> {
  let escaped = false;
  const note = (): void => {
    escaped = true;
  };
  process.on("uncaughtException", note);
  act();
  await sleep(1000);
  process.off("uncaughtException", note);
  return escaped;
}
