import { StorageBackedSource } from "@portproof/core";
import { checkOptions } from "../stores/options.js";
import { InMemorySourceStorage } from "./storage.js";

/** Documents that last as long as this object, or another handle on them. */
export class InMemorySource extends StorageBackedSource {
  readonly #storage: InMemorySourceStorage;

  /** With `sharing`, a second handle on that Source's documents, which closes on its own. */
  constructor(options: { sharing?: InMemorySource | undefined } = {}) {
    const { sharing } = checkOptions(options);
    const storage = sharing ? sharing.#storage : new InMemorySourceStorage();
    super(storage, { unversionedSaves: true });
    this.#storage = storage;
  }
}
