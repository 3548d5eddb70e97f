import {
  BaseAgent,
  createEvent,
  createEventActions,
  type Event,
  InMemoryRunner,
  type InvocationContext,
} from "@google/adk";
import { type Perform, type Run, type Runtime, STAGES, type Stage } from "../plane/stages.js";

const runIn = ({ session }: InvocationContext): Run => session.state.run as Run;

abstract class ModelFreeAgent extends BaseAgent {
  protected runLiveImpl(context: InvocationContext): AsyncGenerator<Event, void, void> {
    return this.runAsyncImpl(context);
  }
}

/** Reads the run from the session's state, and writes it back as an event's state delta. */
class StageAgent extends ModelFreeAgent {
  readonly #perform: Perform;

  constructor(stage: Stage, perform: Perform) {
    super({ name: stage });
    this.#perform = perform;
  }

  protected async *runAsyncImpl(context: InvocationContext): AsyncGenerator<Event, void, void> {
    const run = await this.#perform(this.name as Stage, runIn(context));
    const actions = createEventActions({ stateDelta: { run } });
    yield createEvent({ invocationId: context.invocationId, author: this.name, actions });
  }
}

class Coordinator extends ModelFreeAgent {
  protected async *runAsyncImpl(context: InvocationContext): AsyncGenerator<Event, void, void> {
    yield* this.#through(context, "interpret", "discover", "resolve", "admit");
    const decision = runIn(context).ruling?.decision;
    if (decision === "REFUSED") yield* this.#through(context, "refused");
    else if (decision !== "GRANTED") yield* this.#through(context, "indeterminate");
    else {
      yield* this.#through(context, "cache");
      if (!runIn(context).cached) yield* this.#through(context, "plan", "execute");
      yield* this.#through(context, "validate");
    }
    yield* this.#through(context, "record");
  }

  async *#through(
    context: InvocationContext,
    ...stages: Stage[]
  ): AsyncGenerator<Event, void, void> {
    for (const stage of stages) yield* (this.findSubAgent(stage) as BaseAgent).runAsync(context);
  }
}

export const adk: Runtime = (perform) => {
  const subAgents = STAGES.map((stage) => new StageAgent(stage, perform));
  const runner = new InMemoryRunner({ agent: new Coordinator({ name: "coordinator", subAgents }) });
  return async (start) => {
    let run = start;
    const events = runner.runEphemeral({
      userId: start.principal.principal_id,
      newMessage: { role: "user", parts: [{ text: start.request.text }] },
      stateDelta: { run: start },
    });
    for await (const { actions } of events) run = (actions.stateDelta.run as Run) ?? run;
    return run;
  };
};
