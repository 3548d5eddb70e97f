// The program's side of the protocol, for serving a fixture that is written in TypeScript.
import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import { createManualClock } from "../../src/clock.js";
import { fixtureOver } from "../../src/wire/fixture.js";
import { Peer } from "../../src/wire/peer.js";

const FACTORIES = ["eraser"];

/** An adapter in TypeScript may return instances of classes, which a real program has not got. */
function asData(value) {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((item) => asData(item ?? null));
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, asData(one)]));
}

function declare(contract, fixture) {
  const { name, capabilities, knownFailures, skip, timeoutMs } = fixture;
  const hooks = ["reopen", "settle", ...Object.keys(contract.members ?? {})].filter(
    (hook) => typeof fixture[hook] === "function",
  );
  const settings = { name, capabilities, knownFailures, skip, timeoutMs };
  return {
    protocol: 1,
    concurrent: true,
    loneSurrogates: true,
    hooks,
    factories: FACTORIES,
    ...settings,
  };
}

export function serve(contract, fixture, input, output) {
  const clock = createManualClock();
  const adapters = new Map();
  const cleanUps = new Map();
  const open = async (member, context) => {
    const own = cleanUps.get(context.namespace) ?? [];
    cleanUps.set(context.namespace, own);
    const { signal } = new AbortController();
    const defer = (cleanUp) => own.unshift(cleanUp);
    const adapter = await fixture[member]({ ...context, clock, signal, defer });
    const json = peer.encode(adapter, { share: true });
    // An adapter that only holds other ports has no methods of its own.
    const $remote = json.$remote ?? { id: randomUUID(), methods: [], properties: json };
    adapters.set($remote.id, adapter);
    return { $remote };
  };
  const requests = {
    initialize: async () => {
      await fixture.beforeAll?.();
      return declare(contract, fixture);
    },
    call: (params) => peer.callShared(params),
    hook: async ({ name, target, args }) => fixture[name](adapters.get(target), ...args),
    dispose: async ({ target }) => void (await fixture.dispose?.(adapters.get(target))),
    async destroy({ namespace }) {
      for (const cleanUp of cleanUps.get(namespace)?.splice(0) ?? []) await cleanUp();
    },
  };
  const peer = new Peer({
    input,
    output,
    async serve(method, params) {
      if (params.now) clock.set(params.now);
      if (method === "create" || method === "reopen") return open(method, params.context);
      if (FACTORIES.includes(params.method))
        return peer.encode(peer.callShared(params), { share: true });
      return peer.encode(asData(await requests[method](params)));
    },
    call: (target, method, args) =>
      peer.request("call", { target, method, args: peer.encode(args) }),
    onViolation(violation) {
      throw violation;
    },
  });
  peer.loneSurrogates = true;
}

/** The same fixture behind two pipes, without the cost of a process. */
export function overPipes(contract, fixture) {
  const start = () => {
    const [stdin, stdout] = [new PassThrough(), new PassThrough()];
    // As from a real pipe, a chunk arrives in a later turn of the event loop.
    const input = new PassThrough();
    stdin.on("data", (chunk) => setImmediate(() => input.write(chunk)));
    serve(contract, fixture, input, stdout);
    let end: (how: string) => void;
    const ended = new Promise<string>((resolve) => {
      end = resolve;
    });
    return { stdin, stdout, ended, takeStderr: () => "", stop: async () => end("was stopped") };
  };
  return fixtureOver(contract.id, start, { budgetMs: fixture.budgetMs });
}
