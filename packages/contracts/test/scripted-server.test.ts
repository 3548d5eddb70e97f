import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  forever,
  jsonReply,
  type Script,
  startScriptedServer,
} from "../src/scripted-server/index.js";

describe.each(["loopback", "fetch"])("the scripted server, by %s", (route) => {
  async function start(script: Script) {
    const server = await startScriptedServer(script);
    onTestFinished(server.close);
    const send = route === "fetch" ? server.fetch : fetch;
    const post = (init?: RequestInit) =>
      send(`${server.baseURL}/embed?v=1`, { method: "POST", body: '{"text":"é"}', ...init });
    return { server, post };
  }

  test("records a request and answers from the script", async () => {
    const { server, post } = await start(({ json }) => jsonReply({ got: json }, 201));
    const response = await post({ headers: { "X-Key": "dummy" } });
    expect([response.status, await response.json()]).toEqual([201, { got: { text: "é" } }]);
    expect(server.requests).toMatchObject([
      { method: "POST", path: "/v1/embed?v=1", headers: { "x-key": "dummy" } },
    ]);
  });

  test("gives each piece as one read, and then resets", async () => {
    const { post } = await start(() => ({ pieces: ["a", Uint8Array.of(98), "c"], reset: true }));
    const reads: string[] = [];
    const read = async () => {
      for await (const bytes of (await post()).body) reads.push(Buffer.from(bytes).toString());
    };
    await expect(read()).rejects.toThrow("terminated");
    expect(reads).toEqual(["a", "b", "c"]);
  });

  test("drops a connection before the reply", async () => {
    const { post } = await start(() => "drop");
    await expect(post()).rejects.toThrow("fetch failed");
  });

  test("answers 500 for a script that throws", async () => {
    const { post } = await start(() => Promise.reject(new Error("no such text")));
    const response = await post();
    expect([response.status, await response.text()]).toEqual([
      500,
      expect.stringContaining("no such text"),
    ]);
  });

  test("notes an abort while the client waits", async () => {
    const { server, post } = await start(forever);
    const abort = new AbortController();
    const pending = post({ signal: abort.signal });
    await vi.waitUntil(() => server.requests.length, { timeout: 5000, interval: 2 });
    abort.abort();
    await expect(pending).rejects.toMatchObject({ name: "AbortError" });
    await server.requests[0].abandoned;
  });

  test("notes a cancelled body, and not one that was read to its end", async () => {
    const { server, post } = await start(() => jsonReply({}));
    await (await post()).text();
    const abandoned = vi.fn();
    server.requests[0].abandoned.then(abandoned);
    server.script = () => ({ pieces: ["a", forever] });
    await (await post()).body.cancel();
    await server.requests[1].abandoned;
    expect(abandoned).not.toHaveBeenCalled();
  });
});
