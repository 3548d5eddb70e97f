import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { GovernanceScope } from "@portproof/core";

export interface Claims {
  scope: GovernanceScope;
  revision: string;
  expiresAt: number;
}

/** Signs grants, so that the far side of a boundary can check one without asking the issuer. */
export class Notary {
  readonly #key = randomBytes(32);

  sign(claims: Claims): string {
    const body = Buffer.from(JSON.stringify(claims)).toString("base64url");
    return `${body}.${this.#seal(body).toString("base64url")}`;
  }

  read(token: string): Claims {
    const [body = "", signature = ""] = token.split(".");
    const [given, due] = [Buffer.from(signature, "base64url"), this.#seal(body)];
    if (given.length !== due.length || !timingSafeEqual(given, due)) {
      throw new Error("no valid grant was presented");
    }
    return JSON.parse(Buffer.from(body, "base64url").toString());
  }

  #seal(body: string): Buffer {
    return createHmac("sha256", this.#key).update(body).digest();
  }
}
