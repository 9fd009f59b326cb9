const ENDING_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;

/** Ends the program with the status that a shell gives for this signal. */
export function exitFor(signal: keyof typeof ENDING_SIGNALS): never {
  process.exit(128 + ENDING_SIGNALS[signal]);
}

/** Left alone, a signal ends Node without running the `exit` listeners. Returns the function that undoes this. */
export function exitOnSignals(): () => void {
  for (const signal in ENDING_SIGNALS) process.on(signal, exitFor);
  return () => {
    for (const signal in ENDING_SIGNALS) process.off(signal, exitFor);
  };
}
