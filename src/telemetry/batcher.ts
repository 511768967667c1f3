import { setTimeout as sleep } from "node:timers/promises";
import type { Span } from "./span.ts";

const DELAY_MS = 1000;
const MAX_BATCH_BYTES = 512 * 1024;
const MAX_QUEUE_BYTES = 32 * 1024 * 1024;
const BARE_SPAN_BYTES = 640;
const CLOSE_TIMEOUT_MS = 3000;

export interface Batcher {
  add(span: Span): void;
  close(): Promise<void>;
}

/**
 * Sends spans in batches, one batch at a time, off the turn's path. The queue is bounded: where the far end is dead or
 * slow, new spans are dropped and counted.
 */
export function createBatcher(send: (spans: Span[]) => Promise<void>, onDrop: (count: number) => void): Batcher {
  const queue: { span: Span; bytes: number }[] = [];
  let queuedBytes = 0;
  let timer: NodeJS.Timeout | undefined;
  let sending: Promise<void> | undefined;
  let isClosing = false;

  async function sendBatch(): Promise<void> {
    let count = 0;
    for (let bytes = 0; count < queue.length && bytes < MAX_BATCH_BYTES; count++) bytes += queue[count]?.bytes ?? 0;
    const batch = queue.splice(0, count);
    queuedBytes -= batch.reduce((sum, { bytes }) => sum + bytes, 0);
    await send(batch.map(({ span }) => span)).catch(() => onDrop(count));
  }

  function schedule(): void {
    if (sending || queue.length === 0) return;
    if (!isClosing && queuedBytes < MAX_BATCH_BYTES) timer ??= setTimeout(start, DELAY_MS).unref();
    else start();
  }

  function start(): void {
    clearTimeout(timer);
    timer = undefined;
    // After the span's own turn has gone on.
    sending = new Promise(setImmediate).then(sendBatch).then(() => {
      sending = undefined;
      schedule();
    });
  }

  return {
    add(whole) {
      // Under pressure a span's content goes first, since the span without it is small and still of use.
      const keepsContent = whole.content !== undefined && queuedBytes < MAX_QUEUE_BYTES / 2;
      const span: Span =
        keepsContent || !whole.content
          ? whole
          : Object.assign(Object.create(Object.getPrototypeOf(whole)), whole, { content: undefined });
      const bytes = BARE_SPAN_BYTES + (keepsContent ? JSON.stringify(whole.content).length : 0);
      if (queuedBytes + bytes > MAX_QUEUE_BYTES) return onDrop(1);
      queue.push({ span, bytes });
      queuedBytes += bytes;
      schedule();
    },

    async close() {
      isClosing = true;
      schedule();
      const drained = async (): Promise<void> => {
        while (sending) await sending;
      };
      await Promise.race([drained(), sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
      if (queue.length > 0) onDrop(queue.splice(0).length);
      queuedBytes = 0;
    },
  };
}
