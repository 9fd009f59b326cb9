/** Something that changes over a time, given in milliseconds. */
export interface Motion {
  readonly delay?: number;
  readonly duration: number;
  /** Draws it as it is this far through, from 0 to 1. */
  draw(progress: number): void;
  /** Takes away whatever it drew. */
  clear?(): void;
}

/** Draws the motions until all have ended or the signal aborts, then clears them. A slow device skips frames. */
export function play(motions: readonly Motion[], signal: AbortSignal, speed = 1): Promise<void> {
  const start = performance.now();
  const unfinished = new Set(motions);
  let frame = 0;

  return new Promise((resolve) => {
    function finish(): void {
      cancelAnimationFrame(frame);
      signal.removeEventListener('abort', finish);
      for (const motion of motions) motion.clear?.();
      resolve();
    }

    function drawFrame(now: number): void {
      for (const motion of unfinished) {
        const elapsed = Math.max(now - start, 0) * speed - (motion.delay ?? 0);
        if (elapsed >= 0) motion.draw(elapsed < motion.duration ? elapsed / motion.duration : 1);
        if (elapsed >= motion.duration) unfinished.delete(motion);
      }
      if (unfinished.size === 0) finish();
      else frame = requestAnimationFrame(drawFrame);
    }

    signal.addEventListener('abort', finish);
    drawFrame(start);
  });
}
