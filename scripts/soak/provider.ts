import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { UsageEvidence } from "@portproof/core";
import { draw } from "./plan.js";

export interface Provider {
  url: string;
  /** By call: how often it was sent, and what it used. */
  served: Map<number, { times: number; usage: UsageEvidence }>;
  close(): void;
}

function usageOf(seed: number, call: number): UsageEvidence {
  if (draw(seed, "unknown", call) < 0.05) return { status: "unknown" };
  const count = (kind: string): number => 1 + Math.floor(2000 * draw(seed, kind, call));
  return { status: "known", tokens: { input: count("input"), output: count("output") } };
}

/** POST /n serves call n, as often as it is asked. GET /n looks up what it used. */
export async function startProvider(seed: number): Promise<Provider> {
  const served: Provider["served"] = new Map();
  const server = createServer((request, response) => {
    const call = Number(request.url?.slice(1));
    if (request.method === "POST") {
      served.set(call, { times: (served.get(call)?.times ?? 0) + 1, usage: usageOf(seed, call) });
    }
    const body = JSON.stringify(served.get(call)?.usage ?? { status: "unknown" });
    response.setHeader("connection", "close");
    setTimeout(() => response.end(body), 20 * draw(seed, "latency", call));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, served, close: () => server.close().closeAllConnections() };
}
