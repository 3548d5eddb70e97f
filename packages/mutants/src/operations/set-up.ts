import type {
  BaseContext,
  Context,
  Fixture,
  Mutant,
  RunSetUp,
  Shape,
  Variant,
} from "@portproof/kit";
import { roundTrip } from "../shared/faults.js";

/** The tables in a backend: namespace → the name under which the sound store keeps its rows. */
type Catalog = Map<string, string>;

interface Installer {
  /** `own` is the state of the object that sets up, which each `setUp` of the fixture makes anew. */
  setUp(tables: Catalog, namespace: string, own: { busy?: boolean }): unknown;
  /** What the previous release's set-up calls a namespace's rows. */
  previousName?(namespace: string): string;
}

const ifMissing =
  (nameOf: (namespace: string) => string): Installer["setUp"] =>
  (tables, namespace) =>
    tables.set(namespace, tables.get(namespace) ?? nameOf(namespace));
const plain = (namespace: string): string => namespace;

function installed<S extends Shape>(sound: Fixture<S>, installer: Installer): Fixture<S> {
  const tables: Catalog = new Map();
  const stores = new Map<string | undefined, S["adapter"] | PromiseLike<S["adapter"]>>();
  const open = (context: Context<S>): S["adapter"] | PromiseLike<S["adapter"]> => {
    const table = tables.get(context.namespace);
    const store = stores.get(table) ?? sound.create({ ...context, namespace: `${table}` });
    stores.set(table, store);
    context.defer(() => stores.delete(table));
    return store;
  };
  const running =
    (setUp: Installer["setUp"]) =>
    async ({ namespace, defer }: BaseContext, run: RunSetUp): Promise<void> => {
      defer(() => tables.delete(namespace));
      const own = {};
      await run(() => setUp(tables, namespace, own));
    };
  const previous = running(ifMissing(installer.previousName ?? plain));
  return {
    ...sound,
    create: open,
    reopen: open,
    // Every handle is the one store, which must stay open.
    dispose: () => {},
    setUp: running(installer.setUp),
    previous: { create: open, setUp: previous },
  };
}

export function setUpVariants<S extends Shape>(sound: Fixture<S>): Variant<S>[] {
  const refusing: Installer = {
    previousName: (namespace) => `v1_${namespace}`,
    setUp(tables, namespace) {
      if (!/^\w{1,40}$/.test(namespace)) throw new Error("Only 1 to 40 letters, please");
      if (tables.get(namespace)?.startsWith("v1_")) throw new Error("Run `store fix` first");
      tables.set(namespace, namespace);
    },
  };
  return [
    { name: "takes-any-namespace", fixture: installed(sound, { setUp: ifMissing(plain) }) },
    { name: "refuses-odd-names-and-old-data", fixture: installed(sound, refusing) },
  ];
}

export function setUpMutants<S extends Shape>(sound: Fixture<S>): Mutant<S>[] {
  const mutant = (breaks: string, name: string, mistake: string, own: Installer): Mutant<S> => ({
    breaks,
    name,
    mistake,
    fixture: installed(sound, own),
  });
  let generation = 0;
  return [
    mutant("OPS-01", "set-up-starts-afresh", "drops its table and makes it again", {
      setUp: (tables, namespace) => tables.set(namespace, `${namespace}_${generation++}`),
    }),
    mutant("OPS-01", "set-ups-collide", "looks for its table, and then makes it", {
      async setUp(tables, namespace) {
        if (tables.has(namespace)) return;
        await roundTrip();
        if (tables.has(namespace)) throw new Error("duplicate key value in pg_type");
        tables.set(namespace, namespace);
      },
    }),
    mutant("OPS-01", "set-up-holds-one-connection", "keeps set-up's connection in a field", {
      async setUp(tables, namespace, own) {
        if (own.busy) throw new Error("A connection is already held");
        own.busy = true;
        await roundTrip();
        tables.set(namespace, namespace);
        own.busy = false;
      },
    }),
    mutant("OPS-01", "one-table-for-all", "leaves the namespace out of its table's name", {
      setUp: ifMissing(() => "rows"),
    }),
    mutant("OPS-01", "long-names-cut", "lets the backend cut a long name", {
      setUp: ifMissing((namespace) => `${namespace}_rows`.slice(0, 63)),
    }),
    mutant("OPS-01", "dash-unquoted", "puts the name into a statement unquoted", {
      setUp(tables, namespace) {
        if (namespace.includes("-")) throw new Error('syntax error at or near "-"');
        tables.set(namespace, namespace);
      },
    }),
    mutant("OPS-04", "old-rows-left-behind", "makes a new table beside the old one", {
      previousName: (namespace) => `v1_${namespace}`,
      setUp: (tables, namespace) => tables.set(namespace, namespace),
    }),
    mutant("OPS-04", "index-on-a-missing-column", "takes an old table for one of its own", {
      previousName: (namespace) => `v1_${namespace}`,
      setUp(tables, namespace) {
        if (tables.get(namespace)?.startsWith("v1_")) throw new Error('column "x" does not exist');
        tables.set(namespace, namespace);
      },
    }),
  ];
}
