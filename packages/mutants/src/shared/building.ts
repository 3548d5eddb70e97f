import type { BaseContext, Fixture, Mutant, Shape } from "@portproof/kit";

export type MutantBuilder<S extends Shape, Fault extends unknown[]> = (
  breaks: string,
  name: string,
  mistake: string,
  ...fault: Fault
) => Mutant<S>;

/** A port's `mutant(breaks, name, mistake, …)`, whose further arguments go to `fixtureOf`. */
export function mutantBuilder<S extends Shape>() {
  return <Fault extends unknown[]>(
    fixtureOf: (...fault: Fault) => Fixture<S>,
  ): MutantBuilder<S, Fault> =>
    (breaks, name, mistake, ...fault) => ({ breaks, name, mistake, fixture: fixtureOf(...fault) });
}

/** What all handles on one namespace share. It is made for the first, and goes with the case. */
export function perNamespace<Backend>(
  make: (context: BaseContext) => Backend,
): (context: BaseContext) => Backend {
  const backends = new Map<string, Backend>();
  return (context) => {
    const { namespace, defer } = context;
    if (!backends.has(namespace)) {
      backends.set(namespace, make(context));
      defer(() => backends.delete(namespace));
    }
    return backends.get(namespace) as Backend;
  };
}
