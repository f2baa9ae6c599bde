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
  for (let frames = 1; ; frames++) {
    const elapsedMs = (await next()) - startMs;
    if (elapsedMs >= milliseconds) return (1000 * frames) / elapsedMs;
  }
}
