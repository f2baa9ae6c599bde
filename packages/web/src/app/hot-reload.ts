import type { Recording } from '@skitter/engine/replay';
import type { App } from './app.ts';

/** The part of Vite's `import.meta.hot` that is needed. */
interface Hot {
  readonly data: { recording?: Recording };
  dispose(callback: () => void): void;
}

/**
 * Carries a game across a hot reload: disposes of the old app, and plays its seed and inputs again under the new code.
 * If the new rules refuse those inputs, the game starts afresh. The module must also call `import.meta.hot.accept()`.
 */
export function hotReload(app: App, hot: Hot): void {
  const before = hot.data.recording;
  hot.dispose(() => {
    hot.data.recording = app.recording;
    app.dispose();
  });
  if (!before) return;
  try {
    app.restart({ seed: before.seed });
    for (const frame of before.frames) {
      app.simulation.step(frame);
      app.recording.frames.push(frame);
    }
  } catch (error) {
    console.warn('The game so far cannot be played under the new rules, so it starts afresh.', error);
    app.restart();
  }
}
