import type { AgentRunRequest } from "../contract/messages.ts";
import { FORMAT, type JournalContent, type SessionContent } from "./format.ts";
import type { Binding, Keyring } from "./seal.ts";

export const NO_KEYS = "needs sealed state: set ONETURN_STATE_KEYS (make a key with: oneturn keygen)";

interface Contents {
  checkpoint: JournalContent;
  resume: JournalContent;
  session: SessionContent;
}

/** A pause outlives its run: it resumes under a new run id, in the same subject run or session. */
export function bindingFor(
  purpose: Binding["purpose"],
  { workspaceId, runId, subjectRun, session }: AgentRunRequest,
): Binding {
  if (purpose === "resume" && subjectRun?.id) return { purpose, workspaceId, subject: ["subject_run", subjectRun.id] };
  if (purpose !== "checkpoint" && session?.id) return { purpose, workspaceId, subject: ["session", session.id] };
  return { purpose, workspaceId, subject: ["run", runId] };
}

export function openToken<Purpose extends keyof Contents>(
  keyring: Keyring | undefined,
  purpose: Purpose,
  request: AgentRunRequest,
  token: string,
): { content: Contents[Purpose]; problem?: undefined } | { content?: undefined; problem: string } {
  const opened = keyring?.open(bindingFor(purpose, request), token) ?? { problem: NO_KEYS };
  if ("problem" in opened) return opened;
  // Only a holder of the key can have written it, so its shape needs no check beyond its format.
  const content: Contents[Purpose] = JSON.parse(opened.content);
  return content.format === FORMAT ? { content } : { problem: "was sealed by a later release of oneturn" };
}
