import type { sessionStoreContract } from "@portproof/contracts";
import type {
  CopySurface,
  ErasureSelector,
  SessionLoadOptions,
  SessionMessage,
  SessionStore,
} from "@portproof/core";
import { InMemorySessionStore } from "@portproof/in-memory";
import { codedError, roundTrip } from "../shared/faults.js";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { cursorMutants, cursorVariant, type Listing } from "../stores/cursors.js";
import { forgetfulMutants } from "../stores/forgetful.js";
import { jsonLimitMutants, yearsMutant } from "../stores/limit-faults.js";
import { modelMutants } from "../stores/model-mutants.js";
import {
  contentMutants,
  everyStoreMutants,
  listMutants,
  nanMutant,
  timeMutants,
} from "../stores/shared-faults.js";
import { everyStoreVariants } from "../stores/variants.js";
import { workshop } from "../stores/workshop.js";

type Shape = ShapeOf<typeof sessionStoreContract>;
type Alter = (sound: SessionStore) => Partial<SessionStore>;

const shop = workshop<Shape>(({ clock }) => new InMemorySessionStore({ clock }), {
  clock: "injected",
  strictInput: true,
  erasable: true,
});
const { mutant } = shop;
const listing: Listing = {
  method: "list",
  at: 1,
  placeOf: ({ updatedAt, sessionId }) => [updatedAt, sessionId],
};

const loading =
  (change: (loaded: SessionMessage[], options: SessionLoadOptions) => SessionMessage[]): Alter =>
  (sound) => ({
    load: async (scope, id, options = {}) => change(await sound.load(scope, id, options), options),
  });

const withOptions =
  (change: (options: SessionLoadOptions) => SessionLoadOptions): Alter =>
  (sound) => ({
    load: (scope, id, options = {}) => sound.load(scope, id, change(options)),
  });

/** Decides what to append from a read of its own. */
const afterReading =
  (
    decide: (
      held: SessionMessage[],
      given: readonly SessionMessage[],
      expectedLength?: number,
    ) => readonly SessionMessage[],
  ): Alter =>
  (sound) => ({
    append: async (scope, id, given, options) =>
      sound.append(scope, id, decide(await sound.load(scope, id), given, options?.expectedLength)),
  });

const isIn = (held: SessionMessage[], { id }: SessionMessage): boolean =>
  held.some((one) => one.id === id);

const rowByRow: Alter = (sound) => ({
  async append(scope, id, messages, options) {
    let reply = await sound.append(scope, id, messages.slice(0, 1), options);
    for (const message of messages.slice(1)) reply = await sound.append(scope, id, [message]);
    return reply;
  },
});

const erasing =
  (change: (selector: ErasureSelector) => ErasureSelector) =>
  (sound: SessionStore): Partial<SessionStore & CopySurface> => ({
    erase: (scope, selector) =>
      (sound as SessionStore & CopySurface).erase(scope, change(selector)),
  });

export const specimens: Specimens<Shape> = {
  reference: { ...shop.fixture(), name: "InMemorySessionStore" },
  variants: [
    ...everyStoreVariants(shop),
    cursorVariant(shop, listing),
    {
      name: "real-clock",
      fixture: { create: () => new InMemorySessionStore(), timeoutMs: 60_000 },
    },
  ],
  mutants: [
    mutant(
      "SES-06",
      "nameless-surface",
      "gives an eraser no name to report",
      (): Partial<SessionStore & CopySurface> => ({ name: "" }),
    ),
    mutant(
      "SES-01",
      "ordered-by-time",
      "orders by the messages' own times",
      loading((all) => all.sort((a, b) => a.at.localeCompare(b.at))),
    ),
    mutant(
      "SES-01",
      "ordered-by-id",
      "breaks ties in time by id",
      loading((all) => all.sort((a, b) => a.id.localeCompare(b.id))),
    ),
    mutant(
      "SES-01",
      "position-as-text",
      "sorts positions as text, so 10 is before 2",
      loading((all) =>
        Object.keys(all)
          .sort()
          .map((at) => all[Number(at)] as SessionMessage),
      ),
    ),
    mutant(
      "SES-01",
      "drops-tool-calls",
      "stores role and content only",
      loading((all) => all.map(({ id, role, content, at }) => ({ id, role, content, at }))),
    ),
    mutant(
      "SES-02",
      "last-takes-oldest",
      "nothing breaks a batch's tie in time, so the latest are the oldest",
      withOptions(({ last, ...rest }) => ({ limit: last, ...rest })),
    ),
    mutant(
      "SES-02",
      "last-newest-first",
      "does not turn the newest round again",
      loading((all, { last }) => (last ? all.reverse() : all)),
    ),
    mutant(
      "SES-02",
      "last-zero-is-all",
      "takes `last: 0` for no limit",
      withOptions((options) => ({ ...options, last: options.last || undefined })),
    ),
    mutant(
      "SES-02",
      "one-page-of-100",
      "loads no more than the backend's page",
      loading((all) => all.slice(-100)),
    ),
    mutant(
      "SES-02",
      "after-compares-ids",
      "pages with `id > after`",
      loading((all, { after = "" }) => all.filter(({ id }) => id > after)),
    ),
    mutant(
      "SES-03",
      "read-then-write",
      "reads the session, adds to it and writes it back",
      (sound) => ({
        async append(scope, id, messages) {
          const all = [...(await sound.load(scope, id)), ...messages];
          await roundTrip();
          return (await Promise.all([sound.delete(scope, id), sound.append(scope, id, all)]))[1];
        },
      }),
    ),
    mutant("SES-03", "interleaved-rows", "inserts a batch row by row", rowByRow),
    mutant(
      "SES-04",
      "drops-partly-known-batch",
      "takes a batch with one known id for a replay",
      afterReading((held, given) => (given.some((one) => isIn(held, one)) ? [] : given)),
    ),
    mutant(
      "SES-04",
      "same-content-dropped",
      "recognises a replay by its content",
      afterReading((held, given) =>
        given.filter((one) => !held.some(({ content }) => content === one.content)),
      ),
    ),
    mutant(
      "SES-04",
      "read-then-write-replay",
      "looks for the ids, and then inserts under keys of its own",
      (sound) => {
        let rows = 0;
        return {
          ...afterReading((held, given) =>
            [...new Map(given.map((one) => [one.id, one])).values()]
              .filter(({ id }) => !held.some((one) => one.id.startsWith(`${id} `)))
              .map((one) => ({ ...one, id: `${one.id} ${rows++}` })),
          )(sound),
          ...loading((all) => all.map((one) => ({ ...one, id: one.id.replace(/ \d+$/, "") })))(
            sound,
          ),
        };
      },
    ),
    mutant(
      "SES-05",
      "read-then-write-length",
      "checks the length, and then appends",
      afterReading((held, given, expected = held.length) => {
        if (expected === held.length || given.every((one) => isIn(held, one))) return given;
        throw codedError("conflict");
      }),
    ),
    mutant(
      "SES-05",
      "zero-is-no-expectation",
      "skips the check for `expectedLength: 0`",
      (sound) => ({
        append: (scope, id, messages, options) =>
          sound.append(scope, id, messages, {
            expectedLength: options?.expectedLength || undefined,
          }),
      }),
    ),
    mutant(
      "SES-05",
      "retry-conflicts",
      "checks the length before it looks for a replay",
      (sound) => ({
        append: async (...args) =>
          (
            await Promise.all([sound.append(args[0], args[1], [], args[3]), sound.append(...args)])
          )[1],
      }),
    ),
    mutant("SES-05", "empty-batch-unchecked", "checks no length for an empty batch", (sound) => ({
      append: (scope, id, messages, options) =>
        sound.append(scope, id, messages, messages?.length === 0 ? {} : options),
    })),
    mutant("SES-06", "deletes-by-prefix", "removes every key that starts with the id", (sound) => ({
      delete: async (scope, id) =>
        Promise.all(
          (await sound.list(scope)).items
            .filter(({ sessionId }) => sessionId.startsWith(id))
            .map(({ sessionId }) => sound.delete(scope, sessionId)),
        ),
    })),
    mutant(
      "SES-06",
      "empty-list-erases-all",
      "builds no condition from an empty list of sessions",
      erasing((selector) => (Object(selector).ids?.length === 0 ? { kind: "all" } : selector)),
    ),
    mutant(
      "SES-06",
      "erases-episode-ids",
      "takes the ids of episodes for those of sessions",
      erasing((selector) =>
        selector?.kind === "episodes" ? { ...selector, kind: "sessions" } : selector,
      ),
    ),
    mutant(
      "SES-06",
      "unknown-kind-erases-all",
      "erases everything under a selector that it does not know",
      erasing((selector) =>
        ["sessions", "episodes"].includes(selector?.kind) ? selector : { kind: "all" },
      ),
    ),
    mutant(
      "STO-04",
      "last-overrides-paging",
      "drops `after` and `limit` when it is given `last`",
      withOptions((options) => (options.last === undefined ? options : { last: options.last })),
    ),
    mutant(
      "SES-06",
      "replay-is-activity",
      "stamps the session on every append",
      (sound, { clock }) => {
        const stamps = new Map<string, string>();
        return {
          append: (...args) =>
            sound.append(...args).finally(() => stamps.set(args[1], clock.now().toJSON())),
          async list(...args) {
            const { items, cursor } = await sound.list(...args);
            return {
              items: items.map((one) => ({ ...one, updatedAt: stamps.get(one.sessionId) ?? "" })),
              cursor,
            };
          },
        };
      },
    ),
    mutant(
      "SES-05",
      "refused-ids-count-as-seen",
      "notes the ids before it checks the length",
      (sound) => {
        const seen = new Set<string>();
        return {
          append: (scope, id, messages, options) => {
            const fresh = messages.filter((one) => !seen.has(`${id} ${one.id}`));
            for (const one of fresh) seen.add(`${id} ${one.id}`);
            return sound.append(scope, id, fresh, fresh.length > 0 ? options : {});
          },
        };
      },
    ),
    mutant("SES-06", "listed-by-id", "lists sessions by id", (sound) => ({
      list: async (...args) => ({
        items: (await sound.list(...args)).items.sort((a, b) =>
          a.sessionId.localeCompare(b.sessionId),
        ),
      }),
    })),
    ...(
      [
        ["SES-06", "append"],
        ["STO-07", "load"],
      ] as const
    ).map(([rule, method]) =>
      mutant(rule, `${method}-creates-session`, `${method} starts with get-or-create`, (sound) => {
        const touched = new Set<string>();
        return {
          [method]: (...args: Parameters<SessionStore["append"]>) => {
            touched.add(args[1]);
            return Reflect.apply(sound[method], sound, args);
          },
          async list(...args) {
            const { items } = await sound.list(...args);
            const empty = [...touched].filter(
              (id) => !items.some(({ sessionId }) => sessionId === id),
            );
            return {
              items: [
                ...items,
                ...empty.map((sessionId) => ({
                  sessionId,
                  length: 0,
                  updatedAt: new Date(0).toJSON(),
                })),
              ],
            };
          },
        };
      }),
    ),
    mutant("STO-04", "half-a-batch", "checks each message as it inserts it", rowByRow),
    ...everyStoreMutants(shop, ["load", "list"]),
    ...contentMutants(shop),
    nanMutant(shop),
    ...jsonLimitMutants(shop),
    yearsMutant(shop),
    ...timeMutants(shop),
    ...listMutants(shop, "list", 1),
    ...modelMutants(shop, { cached: "list", shared: "load", repeated: "delete", caughtBy: {} }),
    ...cursorMutants(shop, listing),
    ...forgetfulMutants(shop, "append"),
    ...(await probeMutants("session-store", shop.fixture())),
  ],
};
