// Turns a fixture that makes a framework's object into one that makes our port.
import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";

/** The part of a suite's context that is used here. */
export interface OpeningContext {
  readonly namespace: string;
  readonly tmpDir: string;
  defer(cleanUp: () => unknown): void;
}

type Open<Context, Made> = (context: Context) => Made | PromiseLike<Made>;

interface Opening<Context, Made> {
  create: Open<Context, Made>;
  reopen?: Open<Context, Made>;
  dispose?(made: Made): unknown;
  settle?(made: Made): unknown;
  previous?: Opening<Context, Made>;
}

// The suite that takes the fixture knows the context's type, and a fixture on its own does not.
// biome-ignore lint/suspicious/noExplicitAny: see above
type AnyContext = any;

/**
 * Passes what `create` and `reopen` make through `bridge`. The fixture's other members stay, and
 * its `dispose` and `settle` still get the framework's object. With `disposeLast`, that object
 * stays open for what the bridge defers.
 */
export function bridgedFixture<Inner, Port extends object>(
  fixture: Opening<AnyContext, Inner>,
  bridge: (inner: Inner, context: AnyContext) => Port | Promise<Port>,
  { disposeLast = false }: { disposeLast?: boolean } = {},
): Opening<AnyContext, Port> {
  const { create, reopen, dispose, settle, previous, ...others } = fixture;
  const inners = new WeakMap<Port, Inner>();
  const opening =
    (open: Open<AnyContext, Inner>) =>
    async (context: OpeningContext): Promise<Port> => {
      const inner = await open.call(fixture, context);
      let bridged = false;
      context.defer(() => (disposeLast || !bridged) && dispose?.call(fixture, inner));
      const port = await bridge(inner, context);
      bridged = true;
      inners.set(port, inner);
      return port;
    };
  return {
    ...others,
    create: opening(create),
    ...(reopen && { reopen: opening(reopen) }),
    ...(dispose &&
      !disposeLast && { dispose: (port) => dispose.call(fixture, inners.get(port) as Inner) }),
    ...(settle && { settle: (port) => settle.call(fixture, inners.get(port) as Inner) }),
    ...(previous && { previous: bridgedFixture(previous, bridge, { disposeLast }) }),
  };
}

/**
 * For a fixture that makes one conversation's object, at once. The new one makes a function of the
 * conversation's id, which gives each its own `namespace` and `tmpDir`.
 */
export function perConversation<Inner>(fixture: {
  create(context: AnyContext): Inner;
  dispose?(made: Inner): unknown;
}): { create(context: AnyContext): (conversationId: string) => Inner } {
  const { create, dispose, reopen, settle, previous, ...others } = fixture as Opening<
    AnyContext,
    Inner
  >;
  return {
    ...others,
    create: (context: OpeningContext) => (conversationId) => {
      const mark = createHash("sha256")
        .update(JSON.stringify(conversationId))
        .digest("hex")
        .slice(0, 12);
      const tmpDir = join(context.tmpDir, mark);
      mkdirSync(tmpDir, { recursive: true });
      const inner = fixture.create({ ...context, namespace: context.namespace + mark, tmpDir });
      context.defer(() => fixture.dispose?.(inner));
      return inner;
    },
  };
}
