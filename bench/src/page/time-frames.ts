/** Runs frames, each between two trace events that carry `label`, and gives the real time that they took in ms. */
export function timeFrames(frames: number, label: string, frame: () => void): number {
  const startMs = performance.now();
  for (let left = frames; left; left--) {
    cut.quads = 0;
    console.timeStamp(label);
    frame();
    console.timeStamp(label);
    cut.drain();
  }
  return performance.now() - startMs;
}
