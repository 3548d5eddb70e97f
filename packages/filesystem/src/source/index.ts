import { invalidInput, StorageBackedSource } from "@portproof/core";
import { onlyOptions } from "@portproof/core/internal";
import { FileSourceStorage } from "./storage.js";

export interface FilesystemSourceOptions {
  /** The folder that holds the documents. The first write creates it. */
  root: string;
}

const checkOptions = onlyOptions(["root"]);

/**
 * Documents as JSON files that a person can read, diff and edit. Processes may share a root.
 *
 * - Indentation, key order, CRLF, a BOM and UTF-16 make no difference. An edited document gets a
 *   new etag.
 * - Documents over 1 MiB are written without indentation.
 * - A file that cannot be read, or whose key belongs elsewhere, is `corrupt_data`, for writes too.
 * - One rename commits a document with its entries, history and draft. It is synced before the call
 *   resolves.
 * - Readers take no lock. A dead writer's lock is taken over at once on its own host, and otherwise
 *   after 5 s of silence.
 */
export class FilesystemSource extends StorageBackedSource {
  constructor(options: FilesystemSourceOptions) {
    const { root } = checkOptions(options);
    if (typeof root !== "string" || !root.trim()) throw invalidInput("root", "must name a folder");
    super(new FileSourceStorage(root), { unversionedSaves: true });
  }
}
