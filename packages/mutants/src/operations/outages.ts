import { setTimeout as sleep } from "node:timers/promises";
import type { AnyShape, BaseContext, Fixture, Mutant, Shape, Variant } from "@portproof/kit";
import { wrapping } from "../shared/wrapping.js";
import { CallServer, Connection } from "./server.js";

interface Call {
  /** Sends it, under the same idempotency key each time. It rejects if the connection is lost. */
  send(): Promise<void>;
  /** The same call under a new key. */
  anew(): Call;
  answer(): unknown;
  /** What an empty store would answer. */
  fallBack(): Promise<unknown>;
}

interface Driver {
  make(call: Call, signal: AbortSignal): Promise<unknown>;
  reconnects?: false;
  onConnection?(connection: Connection, isEnding: () => boolean): void;
}

const failFast: Driver["make"] = (call) => call.send().then(call.answer);

function retrying(again: (call: Call) => Call): Driver["make"] {
  return async (first, signal) => {
    for (let call = first; ; call = again(call)) {
      const lost = await call.send().catch(() => true);
      if (!lost) return call.answer();
      await sleep(20, undefined, { signal });
    }
  };
}

/** The sound store behind a server, reached through this driver. */
function served<S extends Shape>(sound: Fixture<S>, driver: Driver): Fixture<S> {
  const server = new CallServer();
  const fixture = wrapping(sound, (context: BaseContext) => {
    let connection: Connection | undefined;
    let ending = false;
    const connected = (): Connection => {
      if (!connection || (connection.socket.destroyed && driver.reconnects !== false)) {
        connection = new Connection(context.backend);
        driver.onConnection?.(connection, () => ending);
      }
      return connection;
    };
    context.defer(() => {
      ending = true;
      connection?.socket.destroy();
    });
    return (invoke, args, name) => {
      const fallBack = async (): Promise<unknown> => {
        const empty: AnyShape = await sound.create({
          ...context,
          namespace: `${context.namespace}_local`,
        });
        return empty[name](...args);
      };
      const anew = (): Call => {
        const id = server.register(() => invoke(...args));
        const send = (): Promise<void> => connected().request(id);
        return { send, anew, fallBack, answer: () => server.answerTo(id) };
      };
      return driver.make(anew(), context.signal);
    };
  });
  return {
    ...fixture,
    backend: () => server.url,
    beforeAll: () => server.start(),
    afterAll: () => server.stop(),
  };
}

export function outageVariants<S extends Shape>(sound: Fixture<S>): Variant<S>[] {
  return [
    { name: "fails-fast", fixture: served(sound, { make: failFast }) },
    { name: "waits-for-the-server", fixture: served(sound, { make: retrying((call) => call) }) },
  ];
}

/** Only a port whose equal writes add up can show this. */
export function blindRetries<S extends Shape>(sound: Fixture<S>): Mutant<S> {
  return {
    breaks: "OPS-02",
    name: "retries-blindly",
    mistake: "sends a call again when its reply is lost, with nothing to tell that it is a repeat",
    fixture: served(sound, { make: retrying((call) => call.anew()) }),
  };
}

export function outageMutants<S extends Shape>(sound: Fixture<S>): Mutant<S>[] {
  return [
    {
      breaks: "OPS-02",
      name: "swallows-connection-errors",
      mistake: "logs a lost connection, and answers as an empty store would",
      fixture: served(sound, { make: (call) => call.send().then(call.answer, call.fallBack) }),
    },
    {
      breaks: "OPS-03",
      name: "connects-once",
      mistake: "keeps its first connection for good",
      // The wait for it to recover is as long as this.
      fixture: { ...served(sound, { make: failFast, reconnects: false }), timeoutMs: 1_500 },
    },
    {
      breaks: "OPS-03",
      name: "no-error-listener",
      mistake: "does not listen for the error of an idle connection",
      by: "unhandled",
      fixture: served(sound, {
        make: failFast,
        onConnection: ({ socket }, isEnding) =>
          socket.on("close", () => {
            if (!isEnding()) void Promise.reject(new Error("Connection terminated unexpectedly"));
          }),
      }),
    },
  ];
}
