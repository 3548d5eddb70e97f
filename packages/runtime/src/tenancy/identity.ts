/** Who is asking. `email` is set only when it is verified. */
export interface WorkspaceIdentity {
  issuer: string | null;
  subject: string | null;
  email: string | null;
}

export interface IdentityClaimOptions {
  /** `sub` by default. */
  subjectClaim?: string | undefined;
  /** Claims that the issuer vouches for as addresses, although it sends no `email_verified`. */
  trustedEmailClaims?: readonly string[] | undefined;
}

export function isFilled(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}

/** Folds A to Z only: ordinary lower-casing would turn the Kelvin sign into `k`. */
export function foldEmail(email: string): string {
  return email.trim().replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

export function sameEmail(a: unknown, b: unknown): boolean {
  return isFilled(a) && isFilled(b) && foldEmail(a) === foldEmail(b);
}

/**
 * The caller must have checked the token's signature. An email counts only with `email_verified`,
 * or from a claim among `trustedEmailClaims`.
 */
export function identityFromClaims(
  claims: Readonly<Record<string, unknown>> | null | undefined,
  { subjectClaim = "sub", trustedEmailClaims = [] }: IdentityClaimOptions = {},
): WorkspaceIdentity {
  const own = new Map(Object.entries(claims ?? {}));
  const first = (...names: string[]): string | null =>
    names.map((name) => own.get(name)).find(isFilled) ?? null;
  const verified = own.get("email_verified") === true || own.get("email_verified") === "true";
  return {
    issuer: first("iss"),
    subject: first(subjectClaim),
    email: first(...(verified ? ["email"] : []), ...trustedEmailClaims),
  };
}
