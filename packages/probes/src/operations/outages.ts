import type { Attempt, Check, Shape } from "@portproof/kit";
import { type Cases, kebab } from "../cases/case.js";
import type { AnyRow, Read, Table } from "../table.js";
import {
  changeStep,
  forSteps,
  isOneCall,
  type Step,
  verifyEitherWay,
  verifyOthers,
  writeStep,
} from "./doubt.js";
import { type Cut, Network } from "./network.js";
import { type Connected, connected, persist, readAll } from "./recovery.js";

// More than a transaction with a few statements sends.
const MOST_REQUESTS = 12;

/** Makes a call meet trouble. `unreachable`: it ended before it could have reached the server. */
type Trouble = <T>(
  call: () => Promise<T>,
) => Promise<{ answer: Attempt<T>; unreachable?: boolean; met?: boolean }>;

/** Plays one round, and resolves to whether the call met the trouble. */
type Round<S extends Shape> = (
  t: Check<S>,
  network: Network<S>,
  trouble: Trouble,
  when: string,
) => Promise<boolean>;

const whileDown =
  <S extends Shape>(round: Round<S>) =>
  async (t: Check<S>): Promise<void> => {
    const network = await Network.open(t);
    const trouble: Trouble = async (call) => {
      const { answer, waited } = await network.whileDown(call);
      return { answer, unreachable: !waited };
    };
    await round(t, network, trouble, "while the server was down");
  };

const cutAtEach =
  <S extends Shape>(at: Cut["at"], round: Round<S>) =>
  async (t: Check<S>): Promise<void> => {
    const network = await Network.open(t);
    for (let nth = 1; nth <= MOST_REQUESTS; nth++) {
      const lost = at === "reply" ? `the reply to its request ${nth}` : `its request ${nth}`;
      const trouble: Trouble = (call) => network.cutting({ at, nth }, call);
      if (!(await round(t, network, trouble, `when ${lost} was lost`))) return;
    }
  };

/** Goes on through a new handle, so that one that stays broken fails only the rule on recovery. */
async function carryOn<S extends Shape>(
  t: Check<S>,
  { ledger, namespace, rows }: Connected<S>,
): Promise<void> {
  if (t.fixture.settle) await persist(t, () => t.settle(ledger.handle));
  if (t.fixture.reopen) await ledger.use(await namespace.open("reopen"));
  if (!(await persist(t, () => readAll(ledger, rows[0]))).ok) {
    t.skip("the handle did not work again after the outage. With reopen, a new one would be used");
  }
}

function stepRound<S extends Shape>(
  table: Table<S>,
  stepOn: (t: Check<S>, store: Connected<S>, row: AnyRow) => Step<S>,
): Round<S> {
  return async (t, network, trouble, when) => {
    const store = await connected(t, forSteps(table), network);
    const { ledger, rows } = store;
    const first = ledger.handle;
    const atomic = await isOneCall(t, ledger, stepOn(t, store, rows.at(-1) as AnyRow));
    if (!atomic) {
      // That trial may have removed the only row that shares no key with the step.
      const bystander = ledger.row();
      await ledger.write(bystander);
      await ledger.settle();
      rows.push(bystander);
    }
    const step = stepOn(t, store, rows[0]);
    ledger.about = `${step.name} ${when}`;
    const { answer, unreachable, met = true } = await trouble(() => step.make(ledger.store));
    // With `settle`, a write is promised only once that has resolved.
    t.ok(
      !(answer.ok && unreachable && !t.fixture.settle),
      `${step.name} is not acknowledged while the server is down`,
      { expected: "a rejection, or no answer until it is back", actual: answer.ok && answer.value },
    );
    await carryOn(t, store);
    const asked = [...rows, step.row];
    if (answer.ok) {
      await step.enter(answer.value);
      await ledger.verify(asked, "exactly once, after a call that was acknowledged");
    } else if (atomic) await verifyEitherWay(ledger, step, asked, "after a call that rejected");
    else
      await verifyOthers(t, { table, ledger }, step, rows, `after ${step.name} rejected ${when}`);
    for (const handle of new Set([ledger.handle, first])) await t.dispose(handle);
    return met;
  };
}

function readRound<S extends Shape>(
  table: Table<S>,
  name: string,
  read: Read<S, AnyRow>,
): Round<S> {
  return async (t, network, trouble, when) => {
    const { ledger, namespace, rows } = await connected(t, table, network);
    // The handle that wrote may still hold the answer.
    const writer = ledger.handle;
    if (t.fixture.reopen) {
      await ledger.use(await namespace.open("reopen"));
      await readAll(ledger, ledger.row());
    }
    const [row] = rows;
    // Pages of one row, so that a cut can fall between two.
    const ask = (): Promise<AnyRow[]> =>
      read.call ? ledger.ask(read, row) : ledger.walk(read, row, 1);
    const { answer, met = true } = await trouble(ask);
    const promise = `${name} rejects or gives what is stored, ${when}`;
    if (answer.ok) ledger.compare(read, answer.value, ledger.due(read, row), promise);
    else t.ok(true, promise);
    await persist(t, () => readAll(ledger, row));
    for (const handle of new Set([ledger.handle, writer])) await t.dispose(handle);
    return met;
  };
}

export function outageCases<S extends Shape>(table: Table<S>): Cases<S> {
  const cases: Cases<S> = {};
  const addStep = (name: string, round: Round<S>, needs: Cases<S>[string]["needs"]): void => {
    cases[`${name}-while-down`] = { needs, check: whileDown(round) };
    cases[`${name}-request-lost`] = { needs, check: cutAtEach("request", round) };
    cases[`${name}-reply-lost`] = {
      needs,
      mistake: "A call that is not idempotent is sent again, or its steps do not commit as one.",
      check: cutAtEach("reply", round),
    };
  };
  const writing = stepRound(table, (_, { ledger }, row) =>
    writeStep(ledger, ledger.neighbour(row)),
  );
  addStep("write", writing, []);
  for (const [name, { needs }] of Object.entries(table.changes ?? {})) {
    const changing = stepRound(table, (t, { ledger }, row) =>
      changeStep(t, { table, ledger }, name, row),
    );
    addStep(kebab(name), changing, needs);
  }
  for (const [name, read] of Object.entries(table.reads)) {
    const [round, { needs }] = [readRound(table, name, read), read];
    cases[`${kebab(name)}-while-down`] = { needs, check: whileDown(round) };
    cases[`${kebab(name)}-reply-lost`] = { needs, check: cutAtEach("reply", round) };
  }
  return cases;
}
