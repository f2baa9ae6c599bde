/** Counts animation frames for a while, and gives their number per second. It uses nothing from outside itself. */
export async function countFrames(milliseconds: number, draw?: () => void): Promise<number> {
  const next = async (): Promise<number> => {
    await new Promise(requestAnimationFrame);
    draw?.();
    return performance.now();
  };
  // The browser lets a page run a few frames ahead of the screen. Those come free, so they are not counted.
  for (let ahead = 0; ahead < 3; ahead++) await next();
  const startMs = await next();
  let [frames, elapsedMs] = [0, 0];
  for (; elapsedMs < milliseconds; frames++) elapsedMs = (await next()) - startMs;
  // Let the screen catch up, so that whoever comes next does not pay for these frames.
  for (let ahead = 0; ahead < 3; ahead++) await new Promise(requestAnimationFrame);
  return (1000 * frames) / elapsedMs;
}
