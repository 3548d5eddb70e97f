import type { GovernanceCapability, GovernanceDescriptor } from "@portproof/core";
import { z } from "zod";
import { levelsUpTo, validated } from "./descriptor.js";
import type { Notary } from "./token.js";

export const callSchema = z.object({
  token: z.string(),
  dataset: z.string(),
  capability: z.string(),
  scope: z.object({
    principal_class: z.string(),
    dataset: z.string(),
    capabilities: z.array(z.string()),
    max_sensitivity: z.string(),
  }),
});
export type Call = z.infer<typeof callSchema>;

/** The host's own account of what it ran. */
export const resultSchema = z.object({
  ran: z.string(),
  revision: z.string(),
  scope: callSchema.shape.scope,
});
export type Result = z.infer<typeof resultSchema>;

/** The datasets, as the control plane reaches them. `verify` and `invoke` reject with the cause. */
export interface Datasets {
  descriptors(): Promise<GovernanceDescriptor[]>;
  verify(call: Call): Promise<void>;
  invoke(call: Call): Promise<Result>;
}

/** Holds the descriptors and the code. It trusts no caller: each call must bring a live grant. */
export class DatasetHost implements Datasets {
  readonly #notary: Notary;
  readonly #catalog = new Map<string | undefined, GovernanceDescriptor>();
  #tools: GovernanceCapability[] = [];

  constructor(notary: Notary) {
    this.#notary = notary;
  }

  get tools(): GovernanceCapability[] {
    return structuredClone(this.#tools);
  }

  deploy(descriptors: GovernanceDescriptor[]): void {
    this.#catalog.clear();
    for (const descriptor of descriptors) this.publish(descriptor);
    this.#tools = descriptors.flatMap((descriptor) => {
      const { dataset = "", capabilities = [] } = validated(descriptor) ?? {};
      return capabilities.map((capability) => ({ dataset, ...capability }));
    });
  }

  publish(descriptor: GovernanceDescriptor): void {
    this.#catalog.set(descriptor.dataset, descriptor);
  }

  revise(dataset: string, revision: string): void {
    const descriptor = this.#catalog.get(dataset);
    if (descriptor) this.publish({ ...descriptor, revision });
  }

  async descriptors(): Promise<GovernanceDescriptor[]> {
    return structuredClone([...this.#catalog.values()]);
  }

  async verify({ token, dataset, capability, scope }: Call): Promise<void> {
    const { scope: granted, expiresAt, revision } = this.#notary.read(token);
    const wider =
      scope.principal_class !== granted.principal_class ||
      scope.dataset !== granted.dataset ||
      scope.capabilities.some((name) => !granted.capabilities.includes(name)) ||
      !levelsUpTo(granted.max_sensitivity).includes(scope.max_sensitivity);
    if (wider) throw new Error("this scope would widen the grant");
    if (scope.dataset !== dataset || !scope.capabilities.includes(capability)) {
      throw new Error("the call is outside its scope");
    }
    if (expiresAt <= Date.now()) throw new Error("grant expired");
    if (this.#catalog.get(dataset)?.revision !== revision) {
      throw new Error("the dataset's revision has changed since the grant");
    }
    if (!this.#tools.some((tool) => tool.dataset === dataset && tool.name === capability)) {
      throw new Error(`${capability}: not a registered capability`);
    }
  }

  async invoke(call: Call): Promise<Result> {
    await this.verify(call);
    const revision = this.#catalog.get(call.dataset)?.revision ?? "";
    return { ran: `${call.dataset}/${call.capability}`, revision, scope: call.scope };
  }
}
