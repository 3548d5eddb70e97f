import type { BridgeOptions } from "@portproof/bridges";

export type Capabilities = Record<string, unknown>;

/** What the probe adds to the user's fixture. It is plain data, so the worker and the printer share it. */
export interface Setting {
  bridge?: string | undefined;
  options?: BridgeOptions | undefined;
  /** `create` makes one conversation's object, where the bridge takes a function of the id. */
  oneConversation?: boolean | undefined;
  capabilities?: Capabilities | undefined;
}

export interface Identity {
  contract: string;
  setting: Setting;
  /** Other contracts that the object fits as well. */
  others: string[];
  /** The export is a function that returns the fixture. */
  isFunction: boolean;
  /** The capabilities that the fixture declares. */
  stated: Capabilities;
}

export interface Inspection {
  /** With every default filled in. */
  resolved: Capabilities;
  /** What the contract's experiments showed, where neither the fixture nor the bridge has spoken. */
  found: Capabilities;
  lacking: Record<string, string>;
}
