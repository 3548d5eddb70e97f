import { METHODS, type Method } from "./answer.js";
import type { Exchange } from "./exchange.js";
import { ScriptedModel } from "./scripted-model.js";
import type { ModelCheck } from "./shape.js";

interface Problem {
  promise: string;
  expected: string;
  actual: unknown;
}

/** Ends a wait on another server, and its retries, while the case can still report it. */
function briefly(
  t: ModelCheck,
  scripted: ScriptedModel,
  method: Method,
): Promise<Exchange | undefined> {
  const abortSignal = AbortSignal.timeout(Math.ceil(t.timeoutMs * 0.4));
  return new Promise((resolve, reject) => {
    abortSignal.addEventListener("abort", () => resolve(undefined));
    scripted.attempt(method, { options: { abortSignal } }).then(resolve, reject);
  });
}

/** One call by each method, and the second only if the first came to us. */
async function firstCalls(t: ModelCheck): Promise<Problem | undefined> {
  const scripted = await ScriptedModel.unguarded(t);
  const { version, wire, server } = scripted;
  if (!["v2", "v3", "v4"].includes(version)) {
    const promise = "The model has a specificationVersion that this suite knows";
    return { promise, expected: "v2, v3 or v4", actual: version };
  }
  for (const method of METHODS) {
    const before = server.requests.length;
    const { answer } =
      (wire ? await briefly(t, scripted, method) : await scripted.ask(method)) ?? {};
    const [fault] = answer?.faults ?? ["no answer"];
    if (!wire && fault) {
      return { promise: `${method} answers a greeting`, expected: "no error", actual: fault };
    }
    if (wire && server.requests.length === before) {
      return {
        promise: `${method} sends its request to the baseURL, or through the fetch, that create is given`,
        expected: "a request. The other cases are skipped, so that none goes to a real service",
        actual: `no request, and ${fault ?? "an answer from elsewhere"}`,
      };
    }
  }
  return undefined;
}

/** A fresh model and server, once the first calls of the run have shown that it talks to them. */
export async function connect(t: ModelCheck): Promise<ScriptedModel> {
  let first = false;
  const problem = await t.once("the first calls", () => {
    first = true;
    return firstCalls(t);
  });
  if (problem && first) t.fail(problem.promise, problem);
  if (problem)
    t.skip(`the first case failed, and no call is made until this holds: ${problem.promise}`);
  return ScriptedModel.unguarded(t);
}
