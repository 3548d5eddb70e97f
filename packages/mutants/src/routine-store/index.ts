import type { routineStoreContract } from "@portproof/contracts";
import { InMemoryRoutineStore } from "@portproof/in-memory";
import { codedError } from "../shared/faults.js";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { cursorMutants, cursorVariant, type Listing } from "../stores/cursors.js";
import { forgetfulMutants } from "../stores/forgetful.js";
import { modelMutants } from "../stores/model-mutants.js";
import {
  contentMutants,
  everyStoreMutants,
  listMutants,
  zoneMutant,
} from "../stores/shared-faults.js";
import { everyStoreVariants } from "../stores/variants.js";
import { workshop } from "../stores/workshop.js";

type Shape = ShapeOf<typeof routineStoreContract>;

const shop = workshop<Shape>(({ clock }) => new InMemoryRoutineStore({ clock }), {
  clock: "injected",
  strictInput: true,
});
const { mutant } = shop;
const onRealClock = workshop<Shape>(() => new InMemoryRoutineStore(), { clock: "real" });

const stampReadFirst = (sound: Shape["adapter"], now: () => Date): Partial<Shape["adapter"]> => ({
  async register(scope, routine) {
    const stamp = now().toJSON();
    const registeredAt = (await sound.get(scope, routine.id))?.registeredAt ?? stamp;
    return { ...(await sound.register(scope, routine)), registeredAt };
  },
});

const listing: Listing = {
  method: "list",
  at: 0,
  placeOf: ({ registeredAt, scope, id }) => [registeredAt, scope.org, scope.uid, id],
};

export const specimens: Specimens<Shape> = {
  reference: { ...shop.fixture(), name: "InMemoryRoutineStore" },
  variants: [
    ...everyStoreVariants(shop),
    cursorVariant(shop, listing),
    {
      name: "real-clock",
      fixture: { create: () => new InMemoryRoutineStore(), timeoutMs: 60_000 },
    },
  ],
  mutants: [
    mutant("ROU-01", "no-zone-column", "does not store the time zone", (sound) => ({
      register: (scope, routine) => sound.register(scope, { ...routine, timeZone: undefined }),
    })),
    mutant(
      "ROU-01",
      "stamp-as-number",
      "returns the stamp in milliseconds",
      (sound, { clock }) => ({
        register: async (scope, routine) => ({
          ...(await sound.register(scope, routine)),
          registeredAt: clock.now().getTime() as never,
        }),
      }),
    ),
    mutant("ROU-02", "keeps-first-definition", "does nothing if the id is registered", (sound) => ({
      register: async (scope, routine) =>
        (await sound.get(scope, routine.id)) ?? sound.register(scope, routine),
    })),
    mutant(
      "ROU-02",
      "merges-definitions",
      "keeps the fields that the new definition lacks",
      (sound) => ({
        register: async (scope, routine) =>
          sound.register(scope, { input: (await sound.get(scope, routine.id))?.input, ...routine }),
      }),
    ),
    mutant(
      "ROU-02",
      "replaces-stamp",
      "deletes and inserts, which loses the first stamp",
      (sound) => ({
        register: (scope, routine) =>
          sound.cancel(scope, routine.id).then(() => sound.register(scope, routine)),
      }),
    ),
    mutant("ROU-02", "read-then-write", "looks for the routine, and then inserts it", (sound) => {
      const inserting = new Set<string>();
      return {
        async register(scope, routine) {
          if (await sound.get(scope, routine.id)) return sound.register(scope, routine);
          if (inserting.has(routine.id)) throw codedError("23505", "duplicate key");
          inserting.add(routine.id);
          return sound.register(scope, routine).finally(() => inserting.delete(routine.id));
        },
      };
    }),
    mutant("ROU-02", "stamp-read-first", "stamps anew if its read found none", (sound, { clock }) =>
      stampReadFirst(sound, () => clock.now()),
    ),
    onRealClock.mutant(
      "ROU-02",
      "real-stamp-read-first",
      "stamps anew by the real clock if its read found none",
      (sound) => stampReadFirst(sound, () => new Date()),
    ),
    mutant("ROU-03", "cancels-in-every-scope", "deletes by id alone", (sound) => ({
      cancel: async (_, id) =>
        Promise.all((await sound.list()).items.map(({ scope }) => sound.cancel(scope, id))),
    })),
    mutant("ROU-03", "second-cancel-fails", "throws if there is nothing to cancel", (sound) => ({
      cancel: async (scope, id) =>
        (await sound.get(scope, id))
          ? sound.cancel(scope, id)
          : Promise.reject(codedError("not_found")),
    })),
    mutant("ROU-04", "one-per-id", "gathers the list in a map by id", (sound) => ({
      list: async (options) => ({
        items: [...new Map((await sound.list(options)).items.map((one) => [one.id, one])).values()],
      }),
    })),
    mutant(
      "ROU-04",
      "lists-under-no-scope",
      "lists under row-level security with no scope set",
      () => ({ list: async () => ({ items: [] }) }),
    ),
    mutant("PRB-04", "large-page-ends-list", "gives 500 rows at most, and no cursor", (sound) => ({
      async list(options) {
        const page = await sound.list(options);
        return page.items.length > 500 ? { items: page.items.slice(0, 500) } : page;
      },
    })),
    mutant("PRB-02", "zone-renamed", "stores a time zone's canonical name", (sound) => ({
      register: (scope, routine) =>
        sound.register(scope, { ...routine, timeZone: routine.timeZone?.replace("Etc/", "") }),
    })),
    mutant("PRB-09", "inputs-merged", "patches the old input with the new", (sound) => ({
      async register(scope, routine) {
        const both = [(await sound.get(scope, routine.id))?.input, routine.input];
        const merges = both.every((one) => one?.constructor === Object);
        return sound.register(
          scope,
          merges ? { ...routine, input: Object.assign({}, ...both) } : routine,
        );
      },
    })),
    mutant("STO-03", "falsy-input-lost", "stores `input || undefined`", (sound) => ({
      register: (scope, routine) =>
        sound.register(scope, { ...routine, input: routine.input || undefined }),
    })),
    mutant(
      "STO-03",
      "assigns-keys",
      "copies input by assignment, which loses `__proto__`",
      (sound) => ({
        register: (scope, { input, ...routine }) =>
          sound.register(scope, {
            ...routine,
            input:
              Object.getPrototypeOf(input ?? 0) === Object.prototype
                ? Object.fromEntries(Object.entries(Object.assign({}, input as object)))
                : input,
          }),
      }),
    ),
    ...everyStoreMutants(shop, ["get", "list"]),
    ...contentMutants(shop),
    zoneMutant(shop),
    ...listMutants(shop, "list", 0),
    ...cursorMutants(shop, listing),
    ...modelMutants(shop, {
      cached: "get",
      shared: "get",
      repeated: "cancel",
      caughtBy: { repeated: "PRB-08" },
    }),
    ...forgetfulMutants(shop, "register"),
    ...(await probeMutants("routine-store", shop.fixture())),
  ],
};
