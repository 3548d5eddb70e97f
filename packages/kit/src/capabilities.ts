import { bridgeOf } from "./bridge.js";
import type { Case, Contract } from "./contract.js";
import type { Failure } from "./failure.js";
import type { Fixture, Shape } from "./fixture.js";
import type { Run } from "./plan.js";
import { resolveCapabilities } from "./validate.js";

type Offer = readonly string[] | ((adapter: object) => boolean);

function isOffered(adapter: object, offer: Offer): boolean {
  if (typeof offer === "function") return offer(adapter);
  return offer.every((method) => typeof Reflect.get(adapter, method) === "function");
}

/** What an adapter is held to unless its fixture says otherwise. */
function defaultsOf<S extends Shape>(contract: Contract<S>, adapter: object): object {
  const offered = Object.entries((contract.optionalMethods ?? {}) as Record<string, Offer>)
    .filter(([, offer]) => isOffered(adapter, offer))
    .map(([capability]) => [capability, true]);
  return { ...Object.fromEntries(offered), ...bridgeOf(adapter)?.capabilities };
}

function stated(capabilities: object | undefined): object {
  return Object.fromEntries(
    Object.entries(capabilities ?? {}).filter(([, value]) => value !== undefined),
  );
}

/** For a refusal: the contract's own remedy, or to decline what the fixture never declared. */
export function settlingCapability<S extends Shape>(
  { contract, fixture, capabilities }: Run<S>,
  { needs }: Case<S>,
  failure: Failure,
): string | undefined {
  if (!failure.thrown || !["assertion", "error"].includes(failure.kind)) return undefined;
  const assumed = needs.find(
    (need) =>
      typeof need === "string" &&
      !contract.declaredBy &&
      Reflect.get(capabilities, need) === true &&
      !(need in stated(fixture.capabilities)),
  );
  return contract.settledBy?.(failure, capabilities) ?? (assumed && `${assumed}: false`);
}

/** Whether the capabilities are known only once an adapter has been made. */
export function dependsOnAdapter<S extends Shape>(
  { declaredBy, optionalMethods, bridged }: Contract<S>,
  { ruleSet }: Fixture<S>,
): boolean {
  return Boolean(declaredBy || (ruleSet !== 1 && (optionalMethods || bridged)));
}

export function capabilitiesOf<S extends Shape>(
  contract: Contract<S>,
  fixture: Fixture<S>,
  adapter: S["adapter"],
): S["capabilities"] {
  return resolveCapabilities(contract, {
    ...(fixture.ruleSet !== 1 && defaultsOf(contract, adapter)),
    ...stated(fixture.capabilities),
    ...stated(contract.declaredBy?.(adapter)),
  });
}
