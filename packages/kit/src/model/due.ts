import type { Attempt } from "../assertions.js";
import { firstDifference, isRecord } from "../compare.js";
import { show, showError } from "../show.js";

/**
 * A value that the adapter chose, such as an etag. It stands for that value in later calls and
 * answers. Compare it with `===`, and do not use it as a key.
 */
export interface GivenValue {
  readonly $form: "given";
  /** The `serial` of the call that answered with it. */
  readonly serial: number;
  readonly path: readonly (string | number)[];
  readonly value: unknown;
}

type Form =
  | GivenValue
  | { $form: "anything"; args: [] }
  | { $form: "exactly"; args: [unknown] }
  | { $form: "anyOrder"; args: [required: readonly unknown[], optional?: readonly unknown[]] }
  | { $form: "oneOf"; args: unknown[] }
  | { $form: "refusal"; args: string[] };

/**
 * The answers that a model allows. Besides these forms, any plain value is one: an object allows
 * further fields, an array needs each item in its place, and `undefined` allows `null`.
 */
export const due = {
  /** Any answer but an error. */
  anything: (): unknown => ({ $form: "anything", args: [] }),
  /** This value, with no further field. */
  exactly: (value: unknown): unknown => ({ $form: "exactly", args: [value] }),
  /** A list of all the required items and any of the optional ones, once each. */
  anyOrder: (required: readonly unknown[], optional: readonly unknown[] = []): unknown => ({
    $form: "anyOrder",
    args: optional.length > 0 ? [required, optional] : [required],
  }),
  oneOf: (...answers: unknown[]): unknown => ({ $form: "oneOf", args: answers }),
  /** An error with one of these codes; with none, any error. */
  refusal: (...codes: string[]): unknown => ({ $form: "refusal", args: codes }),
};

function formOf(value: unknown): Form | undefined {
  return isRecord(value) && "$form" in value ? (value as Form) : undefined;
}

/** A copy in which each given value has taken its place. */
export function resolved(value: unknown): unknown {
  if (typeof value !== "object") return value;
  const form = formOf(value);
  if (form?.$form === "given") return form.value;
  if (Array.isArray(value)) return value.map(resolved);
  if (!isRecord(value)) return structuredClone(value);
  const copy = { ...value };
  for (const key of Object.keys(copy)) copy[key] = resolved(copy[key]);
  return copy;
}

/** Whether each of `needy` can have a partner of its own, found by augmenting paths. */
function allPaired<A, B>(
  needy: readonly A[],
  partners: readonly B[],
  suits: (one: A, partner: B) => boolean,
): boolean {
  const takenBy = new Map<number, number>();
  const pair = (at: number, tried: Set<number>): boolean =>
    partners.some((partner, place) => {
      if (tried.has(place) || !suits(needy[at] as A, partner)) return false;
      const rival = takenBy.get(place);
      if (rival !== undefined && !pair(rival, tried.add(place))) return false;
      takenBy.set(place, at);
      return true;
    });
  return needy.every((_, at) => pair(at, new Set()));
}

/** After a kill, `anything` stands for a given value that nobody saw. */
function holdsAnything(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(holdsAnything);
  if (!isRecord(value)) return false;
  return formOf(value)?.$form === "anything" || Object.values(value).some(holdsAnything);
}

function fitsForm(actual: unknown, form: Form): boolean {
  switch (form.$form) {
    case "given":
      return !firstDifference(actual, form.value);
    case "anything":
      return true;
    case "refusal":
      return false;
    case "exactly":
      return holdsAnything(form.args[0])
        ? fits(actual, form.args[0])
        : !firstDifference(actual, resolved(form.args[0]));
    case "oneOf":
      return form.args.some((one) => fits(actual, one));
    case "anyOrder": {
      const [required, optional = []] = form.args;
      return (
        Array.isArray(actual) &&
        allPaired(actual, [...required, ...optional], fits) &&
        allPaired(required, actual, (one, item) => fits(item, one))
      );
    }
  }
}

function fits(actual: unknown, allowed: unknown): boolean {
  const form = formOf(allowed);
  if (form) return fitsForm(actual, form);
  if (allowed === undefined) return actual == null;
  if (Array.isArray(allowed)) {
    const sameLength = Array.isArray(actual) && actual.length === allowed.length;
    return sameLength && allowed.every((one, at) => fits(actual[at], one));
  }
  if (!isRecord(allowed)) return !firstDifference(actual, allowed);
  if (typeof actual !== "object" || actual === null) return false;
  return Object.entries(allowed).every(([key, one]) => fits(Reflect.get(actual, key), one));
}

export function isAllowed(answer: Attempt<unknown>, allowed: unknown): boolean {
  if (answer.ok) return fits(answer.value, allowed);
  const form = formOf(allowed);
  if (form?.$form === "oneOf") return form.args.some((one) => isAllowed(answer, one));
  if (form?.$form !== "refusal") return false;
  return form.args.length === 0 || form.args.includes(answer.code ?? "");
}

export function showAnswer(answer: Attempt<unknown>): string {
  return answer.ok ? show(answer.value) : `✗ ${showError(answer.error)}`;
}

/** Arguments or allowed answers as JavaScript. `name` says how a given value is written. */
export function sourceOf(
  value: unknown,
  name: (given: GivenValue) => string = (given) => show(given.value),
): string {
  const list = (items: readonly unknown[]): string =>
    items.map((item) => sourceOf(item, name)).join(", ");
  const form = formOf(value);
  if (form) return form.$form === "given" ? name(form) : `due.${form.$form}(${list(form.args)})`;
  if (Array.isArray(value)) return `[${list(value)}]`;
  if (value instanceof Uint8Array) return `new Uint8Array([${value.join(", ")}])`;
  if (value instanceof Date) return `new Date(${JSON.stringify(value)})`;
  if (value instanceof Map || value instanceof Set) {
    return `new ${value.constructor.name}([${list([...value])}])`;
  }
  if (!isRecord(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
  const fields = Object.entries(value).map(
    ([key, inner]) => `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${list([inner])}`,
  );
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}
