const PREFIX = "scripted.";

/** Stands in for encrypted reasoning. It names its model, so that any scripted provider can tell whose it is. */
export function encryptedFor(model: string): string {
  return PREFIX + Buffer.from(model).toString("base64url");
}

export function isForAnotherModel(encryptedContent: string, model: string): boolean {
  return encryptedContent.startsWith(PREFIX) && encryptedContent !== encryptedFor(model);
}
