import type { Scope, StoredJson } from "@portproof/core";
import type { CaseDefinition, Check } from "@portproof/kit";
import { expectInvalid, mapValues, type Table, UNSTORABLE_TEXTS } from "@portproof/probes";
import type { ContentField } from "./content.js";
import { type Cases, marksIn, SCOPE, type StoreProbe, type StoreShape } from "./shape.js";

// STO-04 leaves it to a store where valid input ends. These cases are for one that declares
// `strictInput`, and so promises to draw the line where the reference adapters do.

const ID_BYTES = 256;
const JSON_BYTES = 4 * 1024 * 1024;
const JSON_DEPTH = 64;
export const BATCH = 1000;

/** Mostly two-byte letters, so that a count of characters shows. */
export const textOfBytes = (bytes: number): string =>
  "\u00e9".repeat(Math.floor(bytes / 2)) + "x".repeat(bytes % 2);

export const LONGEST_ID = textOfBytes(ID_BYTES);

export function strictCase<S extends StoreShape>(definition: CaseDefinition<S>): CaseDefinition<S> {
  return {
    mistake: "The input is not checked with `parseArguments` and the port's schemas from core.",
    ...definition,
    needs: [{ name: "strictInput", met: ({ strictInput }) => strictInput }],
  };
}

export interface Boundary<S extends StoreShape> {
  field: string;
  accepted?: () => readonly unknown[];
  refused: () => readonly unknown[];
  /** Each value gets a scope of its own. */
  call(store: S["adapter"], scope: Scope, value: never): Promise<unknown>;
}

export function boundaryCase<S extends StoreShape>(
  { field, accepted = () => [], refused, call }: Boundary<S>,
  tags: CaseDefinition<S>["tags"] = [],
): CaseDefinition<S> {
  return strictCase<S>({
    tags,
    async check(t) {
      const store = await t.create();
      let calls = 0;
      const offer = (value: unknown) => () =>
        call(store, { org: SCOPE.org, uid: `user${calls++}` }, value as never);
      for (const value of accepted()) {
        await t.resolves(offer(value), `A ${field} at the limit is accepted`);
      }
      for (const value of refused()) await expectInvalid(t, field, offer(value));
    },
  });
}

export function idLimitCases<S extends StoreShape, W>(probe: StoreProbe<S, W>): Cases<S> {
  const refuses = async (t: Check<S>, store: S["adapter"], id: string): Promise<void> => {
    for (const field of ["org", "uid"]) {
      await expectInvalid(t, field, () => probe.write(store, { ...SCOPE, [field]: id }, "mark-1"));
    }
  };
  return {
    "id-length": strictCase<S>({
      mistake: "An id is measured in characters, or the longest ones overflow a key or an index.",
      async check(t) {
        const store = await t.create();
        const scope = { org: LONGEST_ID, uid: LONGEST_ID };
        const write = (): Promise<W> => probe.write(store, scope, "mark-1");
        const written = [await t.resolves(write, `Ids of ${ID_BYTES} bytes are accepted`)];
        const marks = marksIn(await probe.snapshot(store, scope, written));
        t.equal(marks, ["mark-1"], "What is written under them can be read");
        await refuses(t, store, `${LONGEST_ID}x`);
      },
    }),
    "unstorable-id": strictCase<S>({
      async check(t) {
        const store = await t.create();
        for (const id of UNSTORABLE_TEXTS) await refuses(t, store, id);
      },
    }),
  };
}

/** The years 1000 to 9999, in UTC. */
export function yearsCase<S extends StoreShape>(
  field: string,
  call: (store: S["adapter"], scope: Scope, time: string) => Promise<unknown>,
): CaseDefinition<S> {
  return boundaryCase<S>({
    field,
    accepted: () => ["1000-01-01T00:00:00Z", "9999-12-31T23:59:59.999Z"],
    refused: () => ["1000-01-01T00:00:00+01:00", "9999-12-31T23:00:00-05:00"],
    call,
  });
}

const nested = (depth: number): StoredJson => (depth === 0 ? 1 : [nested(depth - 1)]);

function jsonOfBytes(bytes: number): StoredJson {
  const around = (text: string): StoredJson => ({ list: [1, null], text });
  return around(textOfBytes(bytes - JSON.stringify(around("")).length));
}

function cycle(): object {
  const holder = { self: {} };
  holder.self = holder;
  return holder;
}

function unreadable(): StoredJson {
  return {
    get lazy(): never {
      throw new Error("this field cannot be read");
    },
  };
}

/** For the JSON field of this name. */
export function jsonLimitCases<S extends StoreShape>(
  field: string,
  { write: call, read }: ContentField<S, StoredJson>,
): Cases<S> {
  return {
    "json-depth": boundaryCase<S>({
      field,
      accepted: () => [nested(JSON_DEPTH), Array(2 * JSON_DEPTH).fill({ wide: [1] })],
      refused: () => [nested(JSON_DEPTH + 1)],
      call,
    }),
    "json-size": boundaryCase<S>(
      {
        field,
        accepted: () => [jsonOfBytes(JSON_BYTES)],
        refused: () => [jsonOfBytes(JSON_BYTES + 1)],
        call,
      },
      ["large"],
    ),
    "unstorable-json": boundaryCase<S>({
      field,
      refused: () => UNSTORABLE_TEXTS.flatMap((text) => [text, { [text]: 1 }]),
      call,
    }),
    "not-json": boundaryCase<S>(
      {
        field,
        accepted: () => [Object.assign(Object.create(null), { bare: true }), { absent: undefined }],
        refused: () => [new Date(0), { map: new Map() }, [undefined], 1n, cycle()],
        call,
      },
      ["aliasing"],
    ),
    "unreadable-json": strictCase<S>({
      tags: ["aliasing"],
      mistake: "An error is swallowed while the value is copied, so a field is lost in silence.",
      async check(t) {
        const store = await t.create();
        // Any error will do: a store that serialises its input passes on the getter's own.
        const write = (): Promise<unknown> => call(store, SCOPE, unreadable());
        await t.rejects(write, [], `A ${field} with a getter that throws is refused`);
        t.equal(
          await read(store, SCOPE),
          undefined,
          "Content that is refused leaves nothing behind",
        );
      },
    }),
  };
}

/** What `id-length` and `unstorable-id` try in the scope, for every other id that a write takes. */
export function strictSlotCases<S extends StoreShape>({ slots, write }: Table<S>): Cases<S> {
  const sample = mapValues(slots, (one, name) => one.sample(0, name));
  const check = async (t: Check<S>): Promise<void> => {
    const store = await t.create();
    for (const [name, { kind, longest = Infinity }] of Object.entries(slots)) {
      const tooLong = longest < 10_000 ? [`${LONGEST_ID}x`] : [];
      for (const value of kind === "text" ? [...tooLong, ...UNSTORABLE_TEXTS] : []) {
        await expectInvalid(t, name, () => write(store, { ...sample, [name]: value }, t));
      }
    }
  };
  return { "limits-of-every-text": strictCase<S>({ since: 2, check }) };
}
