import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fetchFrom } from "./over-fetch.js";
import { serveOverHttp } from "./over-http.js";
import {
  type Answer,
  jsonReply,
  parsedOrUndefined,
  type Script,
  type SentRequest,
} from "./script.js";

export * from "./script.js";

/** Plays a vendor's HTTP service. A client may take `baseURL`, `fetch` or both. */
export interface ScriptedServer {
  /** On loopback. Every path below it reaches the script. */
  readonly baseURL: string;
  /** Reaches the same script, whatever the URL, and opens no connection. */
  readonly fetch: typeof fetch;
  /** Oldest first. */
  readonly requests: readonly SentRequest[];
  /** Answers the requests from now on. If it throws, the client gets its words with status 500. */
  script: Script;
  close(): Promise<void>;
}

export async function startScriptedServer(script: Script): Promise<ScriptedServer> {
  const requests: SentRequest[] = [];
  const answer: Answer = async (arrived) => {
    const request = { ...arrived, json: parsedOrUndefined(arrived.body) };
    requests.push(request);
    try {
      return await scripted.script(request);
    } catch (error) {
      return jsonReply({ error: { message: `The server's script threw ${error}` } }, 500);
    }
  };
  const server = createServer((request, response) => {
    // It rejects when the client hangs up while it is still sending.
    serveOverHttp(answer, request, response).catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const scripted: ScriptedServer = {
    baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    fetch: fetchFrom(answer),
    requests,
    script,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  return scripted;
}
