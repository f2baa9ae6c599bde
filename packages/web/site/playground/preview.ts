import { createStore } from '@skitter/web';
import { prepare } from './prepare.ts';
import { type Command, NO_GAME, type Problem, type Status } from './protocol.ts';
import { openSandbox, type Sandbox } from './sandbox.ts';

/** Code is trusted not to freeze the page once it has run for this long. */
const TRIAL_MS = 3000;
/** A frame that has answered this recently is not stuck. */
const ANSWER_MS = 1000;

const STUCK: Problem = { message: 'The game stopped responding, so it was closed. Edit it, or restart.' };
const HELD_BACK: Problem = {
  message: 'This game may have frozen the page last time, so it has not been started. Edit it, or restart.',
};

/** The game beside the editor. */
export interface Preview {
  /** Starts a game afresh, unless this very code froze the page before. */
  open(code: string): void;
  /** Starts afresh, in a new frame. */
  restart(code: string): void;
  /** Goes on with the run under edited code. */
  apply(code: string): void;
  send(command: Command): void;
  focus(): void;
}

/** Tells one text from another, well enough to recognise a game. It is never 0. */
function fingerprint(code: string): number {
  let hash = 0;
  for (let at = 0; at < code.length; at++) hash = (Math.imul(hash, 31) + code.charCodeAt(at)) | 0;
  return hash || 1;
}

/**
 * Runs games in `parent`. The loop guard stops most endless loops, but not one in a regular expression or a library call,
 * and in many browsers a stuck frame freezes its page. So code is noted as the suspect until it has shown that it responds.
 */
export function createPreview(parent: Element, onChange: (status: Status) => void): Preview {
  const suspect = createStore({
    key: 'skitter.playground.suspect',
    title: 'the last run',
    initial: 0,
    persist: false,
    onProblem: () => {},
  });
  let sandbox: Sandbox | undefined;
  let status = NO_GAME;
  /** A problem that the page found, which comes before any from the frame. */
  let problem: Problem | undefined;
  /** The code that the frame was last given. */
  let run = { fingerprint: 0, startMs: 0, answeredMs: -Infinity, isOnTrial: false };

  const report = (): void => onChange({ ...status, problem: problem ?? status.problem });
  const endTrial = (): void => {
    if (run.isOnTrial) suspect.update((noted) => (noted === run.fingerprint ? 0 : noted));
    run.isOnTrial = false;
  };
  const close = (reason?: Problem): void => {
    if (performance.now() - run.answeredMs < ANSWER_MS) endTrial();
    sandbox?.close();
    [sandbox, status, problem] = [undefined, NO_GAME, reason];
    report();
  };
  const onStatus = (latest: Status): void => {
    status = latest;
    run.answeredMs = performance.now();
    if (run.answeredMs - run.startMs > TRIAL_MS) endTrial();
    report();
  };
  const onStuck = (): void => {
    suspect.update(() => run.fingerprint);
    close(STUCK);
  };
  const apply = (code: string): void => {
    const script = prepare(code);
    problem = typeof script === 'string' ? undefined : script;
    if (typeof script === 'string') {
      run = { fingerprint: fingerprint(code), startMs: performance.now(), answeredMs: -Infinity, isOnTrial: true };
      suspect.update(() => run.fingerprint);
      status = { ...status, problem: undefined };
      sandbox ??= openSandbox(parent, { onStatus, onStuck });
      sandbox.send({ type: 'run', script });
    }
    report();
  };
  const restart = (code: string): void => {
    close();
    apply(code);
  };
  addEventListener('pagehide', () => performance.now() - run.answeredMs < ANSWER_MS && endTrial());

  return {
    open(code) {
      close();
      if (suspect.read() === fingerprint(code)) close(HELD_BACK);
      else apply(code);
    },
    restart,
    apply,
    send: (command) => sandbox?.send(command),
    focus: () => sandbox?.frame.focus(),
  };
}
