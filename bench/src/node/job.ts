/** A contestant that has set up its work in a Node process of its own. */
export interface Job {
  /** Runs before each piece of work, and is not timed. */
  prepare?(): void;
  /** The piece of work that is timed. */
  work(): void;
  /** Throws unless all the work so far came out as the reference says. */
  check(): void;
}
