import { CORE, cached, type OpenWorld, type World } from '../../simulation/world.ts';
import { Box, Position, Radius } from '../../world/built-in.ts';
import type { Entity } from '../../world/component.ts';

/** The columns that say where bodies are and how large. A body with a radius is a circle, even if it has a box too. */
export interface Shapes {
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** Where each body's path through this tick starts. */
  readonly fromX: Float32Array;
  readonly fromY: Float32Array;
  readonly radius: Float32Array;
  readonly width: Float32Array;
  readonly height: Float32Array;
  /** Bitsets of who has each component. A column alone cannot say: it keeps a removed value until the tick ends. */
  readonly hasRadius: Int32Array;
  readonly hasBox: Int32Array;
}

function createShapes(world: World): Shapes {
  const { stores } = (world as OpenWorld)[CORE];
  const { x, y } = world.columns(Position);
  const nobody = new Int32Array((x.length >> 5) + 1);
  const unused = new Float32Array(0);
  const { width, height } = stores.has(Box) ? world.columns(Box) : { width: unused, height: unused };
  return {
    x,
    y,
    fromX: world.previous.x,
    fromY: world.previous.y,
    radius: stores.has(Radius) ? world.columns(Radius).value : unused,
    width,
    height,
    hasRadius: stores.get(Radius)?.bits ?? nobody,
    hasBox: stores.get(Box)?.bits ?? nobody,
  };
}

export const shapesOf = (world: World): Shapes => cached(world, createShapes);

/** Like {@link shapesOf}, for work that makes no sense in a game that has no shapes. */
export function expectShapes(world: World): Shapes {
  const shapes = shapesOf(world);
  if (shapes.radius.length + shapes.width.length > 0) return shapes;
  throw new Error("Collision needs Radius or Box in this game's components. Add one to that list.");
}

/** A circle's radius, or 0 for any other entity. */
export function radiusOf({ hasRadius, radius }: Shapes, entity: Entity): number {
  return (hasRadius[entity >> 5] & (1 << entity)) !== 0 && radius[entity] > 0 ? radius[entity] : 0;
}

/** Whether an entity that is not a circle is a box with some area. */
export const isBox = ({ hasBox, width, height }: Shapes, entity: Entity): boolean =>
  (hasBox[entity >> 5] & (1 << entity)) !== 0 && width[entity] > 0 && height[entity] > 0;
