import { runContract, runMatrix } from "@portproof/kit";

/** The fixture, with each adapter dressed in a framework's interface and bridged back. */
function through(bridge, fixture, lacks) {
  const inner = new WeakMap();
  const opening = (open) => async (context) => {
    const adapter = await open(context);
    const bridged = bridge(adapter);
    inner.set(bridged, adapter);
    return bridged;
  };
  const wrapped = {
    ...fixture,
    capabilities: { ...fixture.capabilities, ...lacks },
    timeoutMs: 60_000,
  };
  for (const name of ["create", "reopen"])
    if (fixture[name]) wrapped[name] = opening(fixture[name]);
  for (const name of ["dispose", "settle", "failNext"])
    if (fixture[name]) wrapped[name] = (bridged) => fixture[name](inner.get(bridged));
  return wrapped;
}

/** The names of the mutants that a bridge hides. Throws if it fails the reference. */
export async function hiddenBy(bridge, contract, { reference, mutants }, lacks = {}) {
  (await runContract(contract, through(bridge, reference, lacks))).throwIfFailed();
  const bridged = mutants.map((one) => ({ ...one, fixture: through(bridge, one.fixture, lacks) }));
  const results = await runMatrix(contract, bridged, { targetOnly: true });
  return results.filter(({ caught }) => !caught).map(({ mutant }) => mutant);
}
