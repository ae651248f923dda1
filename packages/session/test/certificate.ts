import { generateKeyPairSync, sign, X509Certificate } from "node:crypto";

const hex = (text) => Buffer.from(text, "hex");

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const size = body.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), body]);
}
const sequence = (...parts) => der(0x30, ...parts);

/** A self-signed certificate for 127.0.0.1, made on the spot so that no key is kept in the repository. */
export function loopbackCertificate() {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const ecdsaWithSha256 = sequence(hex("06082a8648ce3d040302"));
  const name = sequence(der(0x31, sequence(hex("0603550403"), der(0x0c, "loopback"))));
  const alternativeName = sequence(hex("0603551d11"), der(0x04, sequence(der(0x87, [127, 0, 0, 1]))));
  const signed = sequence(
    hex("a003020102020101"), // Version 3, serial number 1.
    ecdsaWithSha256,
    name,
    sequence(der(0x17, "200101000000Z"), der(0x18, "99991231235959Z")),
    name,
    publicKey.export({ type: "spki", format: "der" }),
    der(0xa3, sequence(alternativeName)),
  );
  const certificate = sequence(signed, ecdsaWithSha256, der(0x03, [0], sign("sha256", signed, privateKey)));
  return {
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
    cert: new X509Certificate(certificate).toString(),
  };
}
