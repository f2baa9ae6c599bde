import type { Runner, TimeControls } from '@skitter/engine';

/** Makes an object whose properties are the runner's own, so that `app.paused` is `app.runner.paused`. */
export function timeControlsOf(runner: Runner): TimeControls {
  const controls = {};
  for (const name of ['simulation', 'status', 'recording', 'live', 'paused', 'speed', 'running', 'wait'] as const) {
    Object.defineProperty(controls, name, {
      get: () => runner[name],
      set: (value) => Object.assign(runner, { [name]: value }),
      enumerable: true,
    });
  }
  return controls as TimeControls;
}
