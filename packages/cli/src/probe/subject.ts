// The probe's steps that run the user's code, and so run in the worker.
import * as bridges from "@portproof/bridges";
import { catalog } from "@portproof/contracts/catalog";
import {
  type AnyContract,
  type AnyShape,
  type Check,
  defineContract,
  type Fixture,
  rule,
  runContract,
  showError,
  UsageError,
} from "@portproof/kit";
import { loadContract } from "../contracts.js";
import { importModule } from "../run/import-module.js";
import type { Job } from "../run/protocol.js";
import { exportAt, readExport, type Subject } from "../run/subjects.js";
import type { Capabilities, Identity, Inspection, Setting } from "./setting.js";

type AnyFixture = Fixture<AnyShape>;

const EXPERIMENTS_MS = 600_000;

async function readFixture({ subjects: [source = ""] }: Job): Promise<AnyFixture> {
  const fixture = Object(await readExport(source));
  if (typeof fixture.create === "function") return fixture;
  throw new UsageError(
    `${source} has no create. Export one fixture, such as { create: () => new MyStore() }.`,
  );
}

const isImported = (value: unknown): value is bridges.Imported => Array.isArray(Object(value).from);

/** The options, with each of their imports changed. */
async function withImports(
  options: bridges.BridgeOptions,
  change: (one: bridges.Imported) => Promise<unknown>,
): Promise<AnyShape> {
  if (isImported(options)) return change(options);
  const entries = Object.entries(options).map(async ([name, one]) => [
    name,
    isImported(one) ? await change(one) : one,
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

async function load({ import: name, from: [from = ""] }: bridges.Imported): Promise<unknown> {
  const module: object = from === "portproof/bridges" ? bridges : await importModule(from);
  return name === "*" ? module : Reflect.get(module, name);
}

/** Keeps the first of an import's modules that the project has. */
async function located(one: bridges.Imported): Promise<bridges.Imported> {
  for (const from of one.from) {
    if (await load({ ...one, from: [from] }).catch(() => undefined))
      return { ...one, from: [from] };
  }
  throw new UsageError(
    `The bridge needs ${one.from.join(" or ")}, which does not load from this folder.`,
  );
}

/** The fixture that `fixtureSource` prints. */
async function fixtureFor(
  job: Job,
  { bridge, options, oneConversation, capabilities }: Setting,
): Promise<AnyFixture> {
  const given = await readFixture(job);
  const known = bridges.knownBridges.find(({ name }) => name === bridge);
  const argument = options && (await withImports(options, load));
  const disposeLast = known?.takes === "context";
  const wrap = (inner: unknown, context: object): object =>
    Reflect.get(bridges, bridge as string)(inner, disposeLast ? context : argument);
  const fixture = known
    ? bridges.bridgedFixture(oneConversation ? bridges.perConversation(given) : given, wrap, {
        disposeLast,
      })
    : given;
  return { ...fixture, capabilities: { ...given.capabilities, ...capabilities } };
}

export async function probedSubject(job: Job, setting: Setting): Promise<Subject> {
  const [source = ""] = job.subjects;
  return { name: source, where: source, fixture: await fixtureFor(job, setting) };
}

/** Runs `work` as a case, so that the kit makes its adapters and cleans up after them. */
async function asCase<T>(
  contract: AnyContract,
  fixture: AnyFixture,
  work: (t: Check<AnyShape>) => Promise<T>,
): Promise<T> {
  const results: T[] = [];
  const look = async (t: Check<AnyShape>): Promise<void> => {
    results.push(await work(t));
    t.ok(true, "The adapter was looked at");
  };
  const rules = [rule({ id: "PROBE", title: "", mistake: "", cases: { look } })];
  const bare = { ...fixture, knownFailures: undefined, skip: undefined, timeoutMs: EXPERIMENTS_MS };
  const [outcome] = (await runContract({ ...contract, rules }, bare)).results;
  if (results.length > 0) return results[0] as T;
  throw new UsageError(
    `The adapter could not be probed: ${outcome?.failure?.summary ?? outcome?.message}`,
  );
}

/** Until the contract is known, `create` is given what any of them supplies. */
function anyOf(contracts: AnyContract[]): AnyContract {
  const supplies: AnyContract["supplies"] = (run) =>
    Object.assign(
      {},
      ...contracts.map((one) =>
        one.supplies?.({ ...run, capabilities: one.capabilities?.parse({}) ?? {} }),
      ),
    );
  return defineContract({ id: "probe", title: "", rules: contracts[0]?.rules ?? [], supplies });
}

/** A getter may throw, as HNSWLib's `index` does until the first write. */
function hasMethod(made: object, name: string): boolean {
  try {
    return typeof Reflect.get(made, name) === "function";
  } catch {
    return false;
  }
}

interface Fit {
  contract: AnyContract;
  methods: readonly string[];
  bridge?: bridges.KnownBridge;
}

/** The best first: the fit that accounts for most methods, and whose members the fixture has. */
function fitsOf(made: object, contracts: AnyContract[], fixture: AnyFixture): Fit[] {
  const lacksMembers = ({ contract }: Fit): number =>
    Object.entries<AnyShape>(contract.members ?? {}).filter(
      ([name, { required }]) => required && !(name in fixture),
    ).length;
  return contracts
    .flatMap((contract): Fit[] => [
      { contract, methods: contract.methods ?? [] },
      ...bridges.knownBridges
        .filter((one) => one.contract === contract.id)
        .map((bridge) => ({ contract, bridge, methods: bridge.methods })),
    ])
    .filter(({ methods }) => methods.length > 0 || contracts.length === 1)
    .filter(({ methods }) => methods.every((name) => hasMethod(made, name)))
    .sort(
      (a, b) =>
        b.methods.length - a.methods.length ||
        lacksMembers(a) - lacksMembers(b) ||
        a.contract.id.length - b.contract.id.length,
    );
}

function methodsOf(made: object): string[] {
  const names: string[] = [];
  for (
    let at: object | null = made;
    at && at !== Object.prototype;
    at = Reflect.getPrototypeOf(at)
  ) {
    const own = Object.entries(Object.getOwnPropertyDescriptors(at));
    names.push(
      ...own
        .filter(([name, { value }]) => typeof value === "function" && name !== "constructor")
        .map(([name]) => name),
    );
  }
  return names;
}

/** `job.contract` is empty where the user named none. */
export async function identify(job: Job): Promise<Identity> {
  const given = await readFixture(job);
  const contracts = await Promise.all(
    (job.contract ? [job.contract] : Object.keys(catalog)).map(loadContract),
  );
  const { dispose, beforeAll, afterAll, setUp, backend, namespaces } = given;
  let atOnce = true;
  const create = (context: object): unknown => {
    const made = given.create(context);
    atOnce = !(made instanceof Promise);
    return made;
  };
  const members = { create, dispose, beforeAll, afterAll, setUp, backend, namespaces };
  return asCase(anyOf(contracts), members, async (t) => {
    const created = t.unwrap(await t.create());
    const opens = typeof created === "function";
    const made = Object(opens ? created("probe") : created);
    const [best, ...rest] = fitsOf(made, contracts, given).filter(
      ({ bridge }) => !opens || bridge?.takes === "conversations",
    );
    if (!best) {
      const has = methodsOf(made).slice(0, 12).join(", ") || "no method";
      const remedy = job.contract
        ? ""
        : ' A contract whose subject is a set of parts, such as memory, has to be named: see "portproof list".';
      return t.fail(
        `what create returns fits ${job.contract ? `neither ${job.contract} nor a bridge to it` : "no contract and no bridge"}. It has ${has}.${remedy}`,
      );
    }
    const { contract, bridge } = best;
    const oneConversation = bridge?.takes === "conversations" && !opens;
    if (oneConversation && !atOnce)
      t.fail("create makes one conversation. Have it return a function of the conversation's id");
    const options = await t.attempt(() => bridge?.options?.(made as never, given));
    if (!options.ok)
      return t.fail(
        `a first call, to learn the options of ${bridge?.name}, threw ${showError(options.error)}`,
      );
    const equals = rest.filter(({ methods }) => methods.length === best.methods.length);
    return {
      contract: contract.id,
      setting: {
        bridge: bridge?.name,
        oneConversation,
        options: options.value && (await withImports(options.value, located)),
      },
      others: equals.map((one) => one.contract.id).filter((id) => id !== contract.id),
      isFunction: typeof (await exportAt(job.subjects.join())) === "function",
      stated: { ...given.capabilities },
    };
  });
}

export async function inspect(job: Job): Promise<Inspection> {
  const contract = await loadContract(job.contract);
  const fixture = await fixtureFor(job, job.probing ?? {});
  return asCase(contract, fixture, async (t) => {
    const adapter = t.unwrap(await t.create());
    const promised: Capabilities = { ...adapter[Symbol.for("portproof.bridge")]?.capabilities };
    // What a framework promises is not for the adapter's behaviour to take back.
    const isOpen = ([name]: [string, unknown]): boolean => {
      const [capability = ""] = name.split(":");
      return !promised[capability] && fixture.capabilities?.[capability] === undefined;
    };
    const { found = {}, lacking = {} } = (await contract.discover?.(t)) ?? {};
    return {
      resolved: t.capabilities,
      found: Object.fromEntries(Object.entries(found).filter(isOpen)),
      lacking: Object.fromEntries(Object.entries(lacking).filter(isOpen)),
    };
  });
}
