import type { AnyShape } from "../contract.js";
import type { BaseContext, BaseFixture, Fixture } from "../fixture.js";
import { REMOTE } from "../remote.js";
import { show } from "../show.js";
import { UsageError } from "../suggest.js";
import { requireInteger } from "../validate.js";
import { type Program, type ProgramOptions, startProgram } from "./program.js";
import { type Limits, Supervisor } from "./supervisor.js";

// The protocol has requests of its own for these, or they are not functions of an adapter.
const NOT_HOOKS = ["create", "dispose", "beforeAll", "afterAll", "then"];

type Settings = Omit<BaseFixture<AnyShape, object>, "create" | "reopen" | "dispose" | "timeoutMs">;

/** Any member that is not about the program goes into the fixture, and wins over the program's. */
export interface WireOptions
  extends ProgramOptions,
    Limits,
    Omit<Settings, "beforeAll" | "afterAll"> {
  [member: string]: unknown;
}

export async function fixtureOver(
  contract: string,
  start: () => Program,
  { startTimeoutMs, ...members }: Limits = {},
): Promise<Fixture<AnyShape>> {
  const supervisor = new Supervisor(contract, start, { ...members, startTimeoutMs });
  const { hooks, factories, protocol, concurrent, loneSurrogates, ...declared } =
    await supervisor.introduce();
  const misplaced = hooks.find((name) => [...NOT_HOOKS, "setUp"].includes(name));
  if (misplaced) throw new UsageError(`The program may not list "${misplaced}" under hooks.`);
  const hook = (name: string): unknown =>
    name === "reopen"
      ? (context: BaseContext) => supervisor.open("reopen", context)
      : (adapter: unknown, ...args: unknown[]) => supervisor.hook(name, adapter, args);
  return {
    ...declared,
    ...Object.fromEntries(hooks.map((name) => [name, hook(name)])),
    ...Object.fromEntries(Object.entries(members).filter(([, value]) => value !== undefined)),
    create: (context: BaseContext) => supervisor.open("create", context),
    dispose: (adapter: object) => supervisor.dispose(adapter),
    afterAll: () => supervisor.stop(),
    [REMOTE]: supervisor,
  };
}

/**
 * A fixture for the adapter that a program serves over the wire protocol. It runs the program
 * once, to ask what it declares, and rejects if that fails.
 */
export async function wireFixture(
  contract: string,
  options: WireOptions,
): Promise<Fixture<AnyShape>> {
  const { command, cwd, env, ...members } = Object(options) as WireOptions;
  const words: unknown[] = [command].flat();
  if (!words.every((word) => typeof word === "string") || !words[0]?.trim()) {
    throw new UsageError(`command must name a program to run, but is ${show(command)}.`);
  }
  const reserved = NOT_HOOKS.find((name) => name in members);
  if (reserved) throw new UsageError(`A wire fixture takes no "${reserved}".`);
  requireInteger("startTimeoutMs", members.startTimeoutMs, 1, 2 ** 31 - 1);
  return fixtureOver(contract, () => startProgram(options), members);
}
