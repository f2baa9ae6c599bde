// What the playground and its frame say to each other.

/** The frame's first script. The page's policy allows it by its hash; it evaluates the rest, which the page sends. */
export const BOOT_SCRIPT =
  'onmessage = ({ source, data, ports }) => { if (source === parent) { onmessage = null; (0, eval)(data)(ports[0]); } };';

/** The global function that each turn of a game's loops calls. */
export const LOOP_GUARD = '$guardLoop';

export const MAX_LOG_LINES = 30;
export const MAX_TEXT_LENGTH = 1000;

/** The frame answers each command with its status. */
export type Command =
  | { readonly type: 'run'; readonly script: string }
  | { readonly type: 'pause'; readonly isPaused: boolean }
  | { readonly type: 'hold'; readonly isHeld: boolean }
  | { readonly type: 'seek'; readonly tick: number }
  | { readonly type: 'takeOver' | 'poll' };

export interface Problem {
  readonly message: string;
  /** Counted from 1. */
  readonly line?: number;
}

export interface Status {
  readonly tick: number;
  /** The end of the recording, or 0 if the game cannot be wound back. */
  readonly endTick: number;
  readonly tickRate: number;
  readonly isPaused: boolean;
  readonly isInPast: boolean;
  /** Whether the run began with another `setup` than the code now has. */
  readonly isSetupEdited: boolean;
  readonly problem?: Problem;
  /** The last lines that the present code wrote to the console. */
  readonly log: readonly string[];
}

export const NO_GAME: Status = {
  tick: 0,
  endTick: 0,
  tickRate: 60,
  isPaused: false,
  isInPast: false,
  isSetupEdited: false,
  log: [],
};
