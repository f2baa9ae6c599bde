import type { App, Frame, View, ViewParts } from './app.ts';

/** An app's views, and what they last showed. */
export interface Screen {
  /** In the order of drawing. */
  readonly views: Set<ViewParts>;
  /** The `alpha` of the last frame, by which a click finds what was under it. */
  alpha: number;
}

/** Starts a view, and gives the function that removes it. */
export async function addView(app: App, { views }: Screen, view: View): Promise<() => void> {
  // Taking the place first keeps the order of drawing, whichever view loads first.
  const parts: ViewParts = {};
  views.add(parts);
  const started = app.signal.aborted ? {} : await view(app);
  if (typeof started === 'function') throw new TypeError(`Call ${view.name} to make a view: views: [${view.name}(…)].`);
  if (started && 'batch' in started) {
    throw new TypeError('A plane such as sprites(…) must go in a stage: views: [stage([sprites(…)])].');
  }
  Object.assign(parts, started);
  if (app.signal.aborted) parts.dispose?.();
  return () => void (views.delete(parts) && parts.dispose?.());
}

/** Takes the runner's next frame, and gives it to every view. */
export function drawViews(app: App, screen: Screen, workMs: number): void {
  const { runner, input } = app;
  const frame = runner.takeFrame() as { -readonly [Name in keyof Frame]: Frame[Name] };
  const { world } = frame;
  const { epoch } = world;
  const isReplaying = runner.status === 'replaying';
  frame.workMs = workMs;
  screen.alpha = frame.alpha;
  for (const view of screen.views) {
    try {
      // An earlier view may have moved the camera.
      frame.pointer = isReplaying ? world.input.pointer : input.pointer && app.toWorld(input.pointer);
      view.draw?.(frame);
    } catch (cause) {
      const name = view.name ?? `#${[...screen.views].indexOf(view) + 1}`;
      throw new Error(`View ${name} failed at tick ${world.tick}: ${(cause as Error)?.message ?? cause}`, { cause });
    }
    // A view restarted the game, so this frame is out of date.
    if (epoch !== world.epoch) break;
  }
}
