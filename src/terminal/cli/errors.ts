/** A mistake in how the command was called: exit status 2. The message is a sentence in the user's language. */
export class UsageError extends Error {}

/** A sound call that could not be carried out: exit status 1. The message is a sentence in the user's language. */
export class Failure extends Error {}
