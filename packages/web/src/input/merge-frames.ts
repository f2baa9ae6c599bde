import type { InputFrame } from '@skitter/engine';

/** One player's frame with everything that several frames hold. Axes add up. */
export function mergeFrames(frames: readonly InputFrame[]): InputFrame {
  const merged: Record<string, unknown> = {};
  for (const list of ['pressed', 'held', 'released', 'clicks', 'commands'] as const) {
    const items = frames.flatMap((frame): readonly unknown[] => frame[list] ?? []);
    if (items.length) merged[list] = list === 'held' ? [...new Set(items)] : items;
  }
  const axes: Record<string, number> = {};
  for (const frame of frames) {
    for (const [axis, value = 0] of Object.entries(frame.axes ?? {})) axes[axis] = (axes[axis] ?? 0) + value;
    if (frame.axes) merged.axes = axes;
    if (frame.pointer) merged.pointer = frame.pointer;
  }
  return merged;
}
