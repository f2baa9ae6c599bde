import { CORE, type OpenWorld, type World } from '../../simulation/world.ts';
import { Box, Position, Radius } from '../../world/built-in.ts';

/** The columns that say where bodies are. A body with a radius is a circle, even if it has a box too. */
export interface Shapes {
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** Where each path starts. */
  readonly fromX: Float32Array;
  readonly fromY: Float32Array;
  readonly radius: Float32Array | undefined;
  readonly width: Float32Array | undefined;
  readonly height: Float32Array | undefined;
}

export function shapesOf(world: World): Shapes {
  const { stores } = (world as OpenWorld)[CORE];
  const { x, y } = world.columns(Position);
  const from = world.previous;
  const radius = stores.has(Radius) ? world.columns(Radius).value : undefined;
  const box = stores.has(Box) ? world.columns(Box) : undefined;
  if (!radius && !box)
    throw new Error("Collision needs Radius or Box in this game's components. Add one to that list.");
  return { x, y, fromX: from.x, fromY: from.y, radius, width: box?.width, height: box?.height };
}
