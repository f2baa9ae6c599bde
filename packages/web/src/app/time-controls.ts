import type { Runner, TimeControls } from '@skitter/engine';

/** Gives an object the runner's own properties, so that `app.paused` is `app.runner.paused`. */
export function addTimeControls<Target>(target: Target, runner: Runner): Target & TimeControls {
  for (const name of ['simulation', 'status', 'recording', 'live', 'paused', 'speed', 'running', 'wait'] as const) {
    Object.defineProperty(target, name, {
      get: () => runner[name],
      set: (value) => Object.assign(runner, { [name]: value }),
      enumerable: true,
    });
  }
  return target as Target & TimeControls;
}
