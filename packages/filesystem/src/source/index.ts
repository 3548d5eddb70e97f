import { invalidInput, StorageBackedSource } from "@portproof/core";
import { onlyOptions } from "@portproof/core/internal";
import { FileSourceStorage } from "./storage.js";

export interface FilesystemSourceOptions {
  /** The folder that holds the documents. The first write creates it. */
  root: string;
}

const checkOptions = onlyOptions(["root"]);

/** Documents as JSON files that a person can read, diff and edit. Processes may share a root. */
export class FilesystemSource extends StorageBackedSource {
  constructor(options: FilesystemSourceOptions) {
    const { root } = checkOptions(options);
    if (typeof root !== "string" || !root.trim()) throw invalidInput("root", "must name a folder");
    super(new FileSourceStorage(root), { unversionedSaves: true });
  }
}
