/** What gRPC and Connect put before a message: a byte of flags, then its length. */
export const ENVELOPE_BYTES = 5;

/** The message of a body that is exactly one envelope, else undefined. */
export function openEnvelope(body: Buffer): { flags: number; message: Buffer } | undefined {
  if (body.length < ENVELOPE_BYTES || body.readUInt32BE(1) !== body.length - ENVELOPE_BYTES) return undefined;
  return { flags: body.readUInt8(0), message: body.subarray(ENVELOPE_BYTES) };
}
