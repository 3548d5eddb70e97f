import { z } from "zod";

// Node fires a longer timer at once.
export const timeoutSchema = z
  .number()
  .positive()
  .max(2 ** 31 - 1)
  .optional();
export const signalSchema = z.instanceof(AbortSignal).optional();

/** Checks for methods without wrapping or copying the object that has them. */
export function withMethods<T>(...names: string[]): z.ZodType<T> {
  return z.custom<T>(
    (value) => names.every((name) => typeof Object(value)[name] === "function"),
    `must have the methods ${names.join(", ")}`,
  );
}

export function aFunction<T>(): z.ZodType<T> {
  return z.custom<T>((value) => typeof value === "function", "must be a function");
}
