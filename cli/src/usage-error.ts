/** A mistake on the command line, as opposed to a failure of the work. */
export class UsageError extends Error {}
