import {
  Trace as SdkTrace,
  setSensitiveDataLoggingEnabled,
  setTraceProcessors,
  setTracingDisabled,
  type TracingProcessor,
  withTraceContext,
} from "@openai/agents-core";
import type { Span } from "./span.ts";

/** Every SDK span carries its trace's metadata object, which is thus the key to its turn. */
const parents = new WeakMap<object, Span>();
const dropListeners = new Set<() => void>();
const nothing = async (): Promise<void> => {};

/**
 * The SDK's only trace processor. A turn's own steps are traced directly, so the spans that come here were made by
 * other code: a function tool's join their turn, by name alone, and any other has no known policy and is dropped.
 */
const router: TracingProcessor = {
  async onSpanEnd({ traceMetadata, spanData, startedAt, error }) {
    const parent = traceMetadata && parents.get(traceMetadata);
    if (!parent) {
      for (const listener of dropListeners) listener();
      return;
    }
    const name = parent.trace.redactor.text("name" in spanData ? String(spanData.name) : spanData.type).slice(0, 128);
    parent
      .child({ type: "custom", name }, startedAt ? Date.parse(startedAt) : undefined)
      .end({ errorType: error ? "failed" : undefined });
  },
  onSpanStart: nothing,
  onTraceStart: nothing,
  onTraceEnd: nothing,
  forceFlush: nothing,
  // The SDK calls this on SIGTERM, while turns are still draining.
  shutdown: nothing,
};

/**
 * The one place that touches the SDK's process-wide state, whose default processor uploads to api.openai.com.
 * It may be called again at any time. Returns the function that stops the calls to `onDrop`.
 */
export function takeOverSdkTracing(onDrop: () => void): () => void {
  setTraceProcessors([router]);
  setTracingDisabled(false);
  setSensitiveDataLoggingEnabled(false);
  dropListeners.add(onDrop);
  return () => void dropListeners.delete(onDrop);
}

/** Runs other people's code so that the SDK spans that it makes become children of `span`. */
export function underSpan<T>(span: Span, work: () => T): T {
  const trace = new SdkTrace({ name: span.trace.agentName, metadata: {} }, router);
  parents.set(trace.metadata as object, span);
  return withTraceContext({ trace }, work);
}
