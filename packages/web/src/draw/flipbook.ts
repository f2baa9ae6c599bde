// Animations. The frames after the first get rows of their own in the sheet's table, and each row names the next.
import type { Cel } from './art.ts';
import type { ArtSet } from './sheet.ts';
import type { WebglFeature } from './webgl.ts';

/** The period of an animation that plays once. */
const NEVER_MS = 1e9;

/** Walks from the animation's first frame to the one that shows now, as `frameRow` in canvas.ts does. */
const animation: WebglFeature = {
  glsl: (read, _batch, tickRate) => ({
    pose: `
      float ticks = settings[3].y;
      vec4 timing = FETCH(table, row + 2, 0);
      float ms = mod(max(ticks - float(${read('startTick') ?? 0}), 0.) * 1e3 / float(${tickRate}) + .01, timing.z);
      while (timing.y > 0. && ms >= timing.x) {
        row = int(timing.y) * 3;
        timing = FETCH(table, row + 2, 0);
      }`,
  }),
};

/** Makes some pictures the animation of a kind. */
export function addFlipbook(art: ArtSet, kind: number, cels: readonly Cel[], loop = true): void {
  const durations = cels.map(({ durationMs = 100 }) => durationMs);
  const periodMs = (loop && durations.reduce((sum, ms) => sum + ms, 0)) || NEVER_MS;
  let row = kind;
  let endMs = 0;
  for (const [at, cel] of cels.entries()) {
    const next = at + 1 < cels.length ? art.rowCount++ : 0;
    endMs += durations[at];
    art.entries.push({ cel, row, timing: [endMs, next, periodMs] });
    if (next) art.features.add(animation);
    row = next;
  }
}
