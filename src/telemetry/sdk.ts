import { setTraceProcessors } from "@openai/agents-core";

/** The one place that touches the SDK's process-wide state. Its default processors upload to api.openai.com. */
export function takeOverSdkTracing(): void {
  setTraceProcessors([]);
}
