// The script in the sandboxed frame. It runs after skitter.js.
import type { App } from '@skitter/web';
import { type Command, NO_GAME, type Problem, type Status } from '../protocol.ts';
import { lineOf, problemInPast, problemOf, SOURCE_NAME } from './problems.ts';
import { copyConsole, guardLoops, leaveFocusWithEditor, lendStorage } from './surroundings.ts';

declare const Skitter: typeof import('../../bundle/skitter.ts');
const { mount, replaceApp, rewindOf, seekInSlices } = Skitter;

interface Session {
  /** What the code has mounted. The first is the one whose run goes on, and that the scrub bar moves. */
  apps: App[];
  /** The elements of earlier code, until the present code has mounted a game. */
  leftovers?: Element[];
  /** The text of the `setup` that began the run. */
  setup?: string;
  problem?: Problem;
  /** The problem at the present tick, while that is in the past. */
  past?: { readonly tick: number; readonly problem: Problem };
  /** Lets the clock go, while the scrub bar is held. */
  letGo?: () => void;
  readonly log: string[];
}

const setupOf = (app: App): string => `${app.simulation.game.setup}`;

/** Takes in an app that the code has just mounted. */
function adopt(session: Session, app: App): App {
  // An error that a view finds as it loads has none of the game's lines in its stack.
  const mountLine = lineOf(new Error());
  const { fail } = app;
  const report = (error: unknown): void => {
    if (!app.signal.aborted) session.problem ??= problemOf(error, mountLine);
  };
  app.fail = (error) => {
    report(error);
    fail(error);
  };
  app.ready.catch(report);

  if (session.leftovers) {
    const [old, ...others] = session.apps.splice(0);
    replaceApp(app, old);
    for (const other of others) other.dispose();
    for (const element of session.leftovers) element.remove();
    session.leftovers = undefined;
    if (app.simulation.world.tick === 0) session.setup = setupOf(app);
  }
  session.apps.push(app);
  return app;
}

/** Runs a game's code. The game before it goes on until this one has mounted. */
async function run(session: Session, script: string): Promise<void> {
  session.problem = session.past = undefined;
  session.log.length = 0;
  session.leftovers = [...document.body.children];
  try {
    // biome-ignore lint/security/noGlobalEval: running the author's code is what this frame is for
    await globalThis.eval(`(async () => {${script}\n})()\n//# sourceURL=${SOURCE_NAME}`);
    if (session.leftovers) session.log.push('This code has not called mount, so it shows no game of its own.');
  } catch (error) {
    console.error(error);
    session.problem = problemOf(error);
  }
}

function obey(session: Session, command: Command): void {
  if (command.type === 'run') return void run(session, command.script);
  const [app] = session.apps;
  if (!app) return;
  const rewind = rewindOf(app.runner);
  if (command.type === 'pause') app.paused = command.isPaused;
  else if (command.type === 'takeOver') rewind?.takeOver();
  else if (command.type === 'hold') {
    session.letGo?.();
    session.letGo = command.isHeld ? app.wait() : undefined;
  } else if (command.type === 'seek' && rewind) {
    rewind.playsRecording = true;
    seekInSlices(rewind, command.tick);
  }
}

function statusOf(session: Session): Status {
  const { apps, problem, log } = session;
  const [app] = apps;
  if (!app) return { ...NO_GAME, problem, log };
  const { world, game } = app.simulation;
  const rewind = rewindOf(app.runner);
  if (rewind?.problem === undefined) session.past = undefined;
  else if (session.past?.tick !== rewind.tick) session.past = { tick: rewind.tick, problem: problemInPast(rewind) };
  return {
    tick: rewind?.tick ?? world.tick,
    endTick: app.runner.failed ? 0 : (rewind?.endTick ?? 0),
    tickRate: game.tickRate,
    isPaused: app.paused,
    isInPast: app.status === 'replaying' && !!rewind,
    isSetupEdited: session.setup !== setupOf(app),
    problem: problem ?? session.past?.problem,
    log,
  };
}

/** Sets the frame up, and answers the commands that come through `port`. */
export function start(port: MessagePort): void {
  const session: Session = { apps: [], log: [] };
  guardLoops();
  lendStorage();
  leaveFocusWithEditor();
  copyConsole(session.log);
  // The game's own line may lie far below the library's.
  Error.stackTraceLimit = 50;
  Object.assign(Skitter, { mount: (...given: Parameters<typeof mount>) => adopt(session, mount(...given)) });
  addEventListener('error', ({ error }) => {
    // A notice from the browser, such as ResizeObserver's, comes with no error.
    if (error) session.problem ??= problemOf(error);
  });
  addEventListener('unhandledrejection', ({ reason }) => (session.problem ??= problemOf(reason)));

  // Playing ends the recorded future. The game prevents the default of each key that it binds.
  const takeOver = (): unknown => session.apps[0]?.running && obey(session, { type: 'takeOver' });
  addEventListener('pointerdown', takeOver);
  addEventListener('keydown', (event) => setTimeout(() => event.defaultPrevented && takeOver()));

  port.onmessage = ({ data }) => {
    obey(session, data);
    port.postMessage(statusOf(session));
  };
}
