import { invalidInput, StorageBackedSource } from "@portproof/core";
import { FileSourceStorage } from "./storage.js";

export interface FilesystemSourceOptions {
  /** The folder that holds the documents. The first write creates it. */
  root: string;
}

/** Documents as JSON files that a person can read, diff and edit. Processes may share a root. */
export class FilesystemSource extends StorageBackedSource {
  constructor(options: FilesystemSourceOptions) {
    const root = options?.root;
    if (typeof root !== "string" || root === "") throw invalidInput("root", "must name a folder");
    super(new FileSourceStorage(root), { unversionedSaves: true });
  }
}
