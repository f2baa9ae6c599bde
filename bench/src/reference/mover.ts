import { HEIGHT, RADIUS, TICK_SECONDS, WIDTH } from './scene.ts';

type Column = Float32Array | number[];

/**
 * The peers' rules: one critter's movement and bounce, by hand and in one pass. The JavaScript engine inlines it into
 * the loop that calls it, and compiles it for these very arrays.
 */
export function createMover(columns: Record<'x' | 'y' | 'vx' | 'vy', Column>): (index: number) => void {
  const { x, y, vx, vy } = columns;
  const [seconds, min, right, bottom] = [TICK_SECONDS, RADIUS, WIDTH - RADIUS, HEIGHT - RADIUS];
  return (index) => {
    let nextX = x[index] + vx[index] * seconds;
    let nextY = y[index] + vy[index] * seconds;
    if (nextX < min || nextX > right) {
      nextX = 2 * (nextX < min ? min : right) - nextX;
      vx[index] = -vx[index];
    }
    if (nextY < min || nextY > bottom) {
      nextY = 2 * (nextY < min ? min : bottom) - nextY;
      vy[index] = -vy[index];
    }
    x[index] = nextX;
    y[index] = nextY;
  };
}
