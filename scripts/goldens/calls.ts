// What the cases of a contract ask of an adapter, as text that is the same on every run.
import { createHash } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { types } from "node:util";
import { type AnyContract, type AnyShape, type Fixture, runContract } from "@portproof/kit";

const RANDOM = /pp_[0-9a-f]{16}|portproof-\w+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const DEEPEST = 200;
const OWN_CONTEXT = ["namespace", "tmpDir", "backend", "clock", "signal", "defer"];

/** In full, and alike under every version of Node, which `util.inspect` is not. */
function written(value: unknown, within: unknown[] = []): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "function";
  if (typeof value !== "object" || value === null) return String(value);
  if (within.length > DEEPEST || within.includes(value)) return "…";
  if (types.isDate(value)) return `Date(${value.getTime()})`;
  if (types.isUint8Array(value)) return `bytes(${createHash("md5").update(value).digest("hex")})`;
  const field = (name: string): string => {
    const { get, value: inner } = Object.getOwnPropertyDescriptor(value, name) ?? {};
    return `${name}: ${get ? "getter" : written(inner, within)}`;
  };
  within.push(value);
  const text = Array.isArray(value)
    ? `[${value.map((item) => written(item, within)).join(", ")}]`
    : `{ ${Object.keys(value).sort().map(field).join(", ")} }`;
  within.pop();
  return text;
}

function hasMethods(value: unknown): value is object {
  if (typeof value === "function") return true;
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  if (types.isProxy(value) || Object.getPrototypeOf(value) !== Object.prototype) return true;
  return Object.values(value).some(hasMethods);
}

/** The fixture, with each call to it, to its adapters and to their parts told to `log`. */
function watched(fixture: Fixture<AnyShape>, log: (line: string) => void): Fixture<AnyShape> {
  const targets = new WeakMap<object, object>();
  const unwrap = (value: unknown): unknown => targets.get(value as object) ?? value;
  const print = (value: unknown): string =>
    targets.has(value as object) ? "adapter" : written(value);

  const watch = (label: string, target: object, owner?: object): object => {
    const proxy = new Proxy(target, {
      apply(call, _, args: unknown[]) {
        log(`${label}(${args.map(print).join(", ")})`);
        return Reflect.apply(call as () => unknown, owner, args.map(unwrap));
      },
      get(_, key) {
        const member: unknown = Reflect.get(target, key);
        const fixed = Object.getOwnPropertyDescriptor(target, key)?.configurable === false;
        if (typeof key === "symbol" || fixed || !hasMethods(member)) return member;
        return watch(`${label}.${key}`, member, target);
      },
    });
    targets.set(proxy, target);
    return proxy;
  };

  const opening = (member: "create" | "reopen") => async (context: AnyShape) => {
    const names = Object.keys(context).filter((name) => !OWN_CONTEXT.includes(name));
    const supplies = names.map((name) => [name, hasMethods(context[name]) || context[name]]);
    log(`${member}(${context.namespace}, ${print(Object.fromEntries(supplies))})`);
    return watch(context.namespace, await fixture[member](context));
  };

  const members = Object.entries(fixture).map(([name, member]) => [
    name,
    typeof member === "function" ? watch(name, member, fixture) : member,
  ]);
  return {
    ...Object.fromEntries(members),
    create: opening("create"),
    ...(fixture.reopen && { reopen: opening("reopen") }),
  };
}

/** Random names become `<0>`, `<1>`…, in the order in which they first appear. */
function numbered(lines: string[]): string[] {
  const numbers = new Map<string, number>();
  return lines.map((line) =>
    line.replaceAll(join(tmpdir(), "portproof-"), "portproof-").replace(RANDOM, (name) => {
      if (!numbers.has(name)) numbers.set(name, numbers.size);
      return `<${numbers.get(name)}>`;
    }),
  );
}

/** Case id → each call that it makes, with the time on its clock. */
export async function callsOf(
  contract: AnyContract,
  fixture: Fixture<AnyShape>,
  cases: string[],
): Promise<Record<string, string[]>> {
  const calls: Record<string, string[]> = Object.fromEntries(cases.map((id) => [id, []]));
  let log: (line: string) => void = () => {};
  const rules = contract.rules.map((rule) => ({
    ...rule,
    cases: rule.cases.map((one) => ({
      ...one,
      check(t: AnyShape) {
        log = (line) => calls[one.id]?.push(`${t.clock.now().toJSON()} ${line}`);
        return one.check(t);
      },
    })),
  }));
  const subject = { ...watched(fixture, (line) => log(line)), seed: 1, timeoutMs: 120_000 };
  (await runContract({ ...contract, rules }, subject, { rules: cases })).throwIfFailed();
  return Object.fromEntries(Object.entries(calls).map(([id, lines]) => [id, numbered(lines)]));
}
