export const PROTOCOL_VERSION = 1;

/** Of one message in either direction, without its line end. */
export const MESSAGE_BYTES = 64 * 1024 * 1024;

/** Arrays and objects inside each other, in one value. */
export const VALUE_DEPTH = 256;

/** The program broke the protocol. The message goes on from "The program". */
export class ProtocolViolation extends Error {}

/** A value has no form on the wire. The message names it. */
export class Uncarriable extends Error {}
