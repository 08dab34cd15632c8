import { createPublicKey, type KeyObject, verify } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { MINUTE, SECOND } from "../../kit/time.js";

/**
 * How far a signed request's timestamp may be from now, which limits replay attacks. An interaction expires in three
 * seconds, and the rest of the minute allows for a wrong clock.
 */
const FRESH_FOR = MINUTE;

export function publicKey(hex: string): KeyObject {
  const x = Buffer.from(hex, "hex").toString("base64url");
  return createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
}

/** Verifies Discord's signature of a request. It is "stale" if it is valid but its timestamp is too far from now. */
export function checkSignature(
  key: KeyObject,
  headers: IncomingHttpHeaders,
  body: Buffer,
  now: number,
): "good" | "bad" | "stale" {
  const signature = String(headers["x-signature-ed25519"]);
  const timestamp = String(headers["x-signature-timestamp"]);
  const signed = Buffer.concat([Buffer.from(timestamp), body]);
  if (!/^[\da-f]{128}$/i.test(signature) || !verify(null, signed, key, Buffer.from(signature, "hex")))
    return "bad";
  return Math.abs(now - Number(timestamp) * SECOND) <= FRESH_FOR ? "good" : "stale";
}
