import { performance } from "node:perf_hooks";
import { type Check, type Need, type Rule, rule } from "../contract.js";
import { nextTurn } from "../deadline.js";
import { CaseFailure, type TimedCall } from "../failure.js";
import type { Shape } from "../fixture.js";
import { isAllowed, showAnswer } from "../model/due.js";
import type { ModelCommand, PortModel } from "../model/model.js";
import { eachPass } from "../model/passes.js";
import { applyTo, callLines, callText, type Played, Player } from "../model/player.js";
import { wrongAnswer } from "../model/reproduction.js";
import { SavedState } from "../model/saved-state.js";
import { type Batch, chosen, drawFrom, type Step, stepsOfPass } from "../model/steps.js";
import { showError } from "../show.js";
import { checkHistory, type HistoryEntry, type SequentialSpec } from "./linearize.js";

export interface HistoryRuleOptions<S extends Shape, State> {
  model(t: Check<S>): PortModel<State, S["adapter"]>;
  needs?: readonly Need<S>[];
  /** The rule set that added it. */
  since?: number;
  /** How many steps the search may take on one history. A history that needs more fails the case. */
  maxSteps?: number;
}

type Timed<State> = Played<State> & HistoryEntry & { client: number };

const CLIENTS = 4;
const RACING_CALLS = 2 * CLIENTS;
const MOST_EARLIER_CALLS = 3;
const QUICK_PASS: Batch = {
  sequences: 20,
  length: MOST_EARLIER_CALLS + RACING_CALLS,
  focus: [10, 10, 8],
};

/** Lets the clients race from the sequence's present state, and then reads what they left. */
async function race<S extends Shape, State>(
  t: Check<S>,
  model: PortModel<State, S["adapter"]>,
  player: Player<S, State>,
  steps: Step[],
): Promise<Timed<State>[]> {
  const history: Timed<State>[] = [];
  let events = 0;
  const send = async (client: number, step: Step, command: ModelCommand<State>): Promise<void> => {
    const call = command(drawFrom(step, client > 0), player.stateOf(step));
    if (!call) return;
    const start = ++events;
    const played = await player.send({ ...step, handle: client % 2 }, command, call);
    history.push({ ...played, client, start, end: ++events });
  };
  // An eventually consistent store promises nothing about a read before it has settled.
  const commands = (model.races ?? model.writes).filter(
    (command) => !(t.fixture.settle && model.reads.includes(command)),
  );
  const clients = Array.from({ length: CLIENTS }, async (_, at) => {
    for (const step of steps.filter((_, place) => place % CLIENTS === at)) {
      // Now and then a call starts late, so that it lands in the middle of another.
      if (step.reopens) await nextTurn();
      await send(at + 1, step, chosen(commands, step.command));
    }
  });
  await Promise.allSettled(clients);
  await Promise.all(clients);
  for (const read of new Set(model.reads)) {
    await send(0, { ...(steps[0] as Step), keys: [0], picks: [0] }, read);
  }
  return history.sort((a, b) => a.start - b.start);
}

/** Without the calls that changed nothing and that the proof does not need. */
function essentials<State>(
  history: Timed<State>[],
  isIllegal: (part: Timed<State>[]) => boolean,
): Timed<State>[] {
  let kept = history;
  for (const entry of history.toReversed()) {
    const others = kept.filter((one) => one !== entry);
    const isLast = others.every(({ end }) => end < entry.start);
    if ((isLast || !entry.writes || !entry.answer.ok) && isIllegal(others)) kept = others;
  }
  return kept;
}

function timedCall<State>(entry: Timed<State>): TimedCall {
  const { client, start, end, answer } = entry;
  return { client, call: callText(entry), result: showAnswer(answer), start, end };
}

function judge<State>(
  initial: State,
  history: Timed<State>[],
  { seed, calls, maxSteps }: { seed: number; calls(): string[]; maxSteps: number | undefined },
): void {
  const unheard = new Set<Timed<State>>();
  const spec: SequentialSpec<SavedState<State>, Timed<State>> = {
    initial: new SavedState(initial),
    step(before, entry) {
      const state = before.restore();
      const allowed = applyTo(state, entry);
      if (allowed instanceof Promise) {
        throw new TypeError(
          "historyRule needs a model that answers at once, which trustedModel cannot.",
        );
      }
      const fits = unheard.has(entry) || isAllowed(entry.answer, allowed);
      return fits ? { state: new SavedState(state) } : undefined;
    },
  };
  const verdictOn = (part: Timed<State>[]): string =>
    checkHistory(spec, part, { maxSteps }).verdict;
  const verdict = verdictOn(history);
  if (verdict === "legal") return;
  if (verdict === "unknown") {
    const summary = `The search for an order was given up, so nothing is proved (seed ${seed})`;
    throw new CaseFailure({
      kind: "error",
      summary,
      calls: calls(),
      history: history.map(timedCall),
    });
  }
  const kept = essentials(history, (part) => verdictOn(part) === "illegal");
  // The answers that are left cannot all be right, whatever the other calls answered.
  for (const entry of kept.toReversed()) {
    unheard.add(entry);
    if (verdictOn(kept) !== "illegal") unheard.delete(entry);
  }
  const [sole, ...others] = kept.filter((entry) => !unheard.has(entry)).map(({ answer }) => answer);
  throw new CaseFailure({
    kind: "assertion",
    summary: `No order of these overlapping calls explains their answers (seed ${seed})`,
    calls: calls(),
    history: kept.map((entry) => ({ ...timedCall(entry), conflicts: !unheard.has(entry) })),
    ...(sole && !sole.ok && others.length === 0 && { thrown: showError(sole.error) }),
  });
}

async function checkHistories<S extends Shape, State>(
  t: Check<S>,
  options: HistoryRuleOptions<S, State>,
  twoHandles: boolean,
): Promise<void> {
  const model = options.model(t);
  const writes = (model.races ?? model.writes).filter((one) => !model.reads.includes(one));
  await eachPass(t, "histories", async (seed, deadline) => {
    const begin = async (): Promise<Player<S, State>> => {
      const fresh = await new Player(t, model, twoHandles).start();
      await fresh.open({ handle: 1, reopens: false });
      return fresh;
    };
    let player = await begin();
    let [checked, share] = [0, 0];
    for (const [sequence, steps] of (await stepsOfPass(t, seed, QUICK_PASS)).entries()) {
      if (model.unscoped && sequence > 0) player = await player.end().then(begin);
      const calls = (): string[] =>
        callLines(player.played.filter(({ step }) => step.sequence === sequence));
      const earlier = steps
        .slice(0, chosen([0, 1, 2, MOST_EARLIER_CALLS, MOST_EARLIER_CALLS], sequence))
        .map((step) => ({ ...step, reads: false, reopens: false }));
      const mismatch = await player.play(earlier, { writes });
      if (mismatch) {
        const { answer } = mismatch.played.at(-1) as Played<State>;
        const summary = `A call before the race got a wrong answer (seed ${seed})`;
        throw new CaseFailure({
          ...wrongAnswer(summary, answer, mismatch.allowed),
          calls: calls(),
        });
      }
      const history = await race(t, model, player, steps.slice(MOST_EARLIER_CALLS));
      judge(player.stateOf(steps[0] as Step), history, { seed, calls, maxSteps: options.maxSteps });
      if (history.some(({ client }) => client > 0)) checked++;
      share = (sequence + 1) / QUICK_PASS.sequences;
      if (performance.now() > deadline) break;
    }
    await player.end();
    return { checked, share };
  });
}

/** LIN-01: generated races, whose histories must be linearizable under a model. */
export function historyRule<S extends Shape, State>(
  options: HistoryRuleOptions<S, State>,
): Rule<S> {
  const races = rule<S>({
    id: "LIN-01",
    title: "overlapping calls get answers that some order of them explains",
    mistake: "A call reads, awaits and then writes, or writes in two steps. Make it one step.",
    needs: options.needs,
    since: options.since,
    tags: ["generated", "race"],
    cases: {
      "one-handle": (t) => checkHistories(t, options, false),
      "two-handles": {
        needs: ["reopen"],
        mistake: "The lock lives in one handle's memory. The store itself must decide.",
        check: (t) => checkHistories(t, options, true),
      },
    },
  });
  return { ...races, model: options.model };
}
