import {
  Box,
  type Component,
  type Entity,
  Layer,
  lerp,
  type Point,
  Position,
  Radius,
  type World,
} from '@skitter/engine';

/** Where an entity is drawn, with its hit shape. A circle has no width or height, and a bare point has no size at all. */
interface Body {
  x: number;
  y: number;
  radius: number;
  width: number;
  height: number;
}

/** Reads bodies for any game, whichever of the built-in components it has. */
export interface Bodies {
  /** The entities that have a place. */
  all(): readonly Entity[];
  /** The result is one object, which the next call overwrites. */
  read(entity: Entity, alpha: number): Body;
  /** The topmost entity drawn at a point, or else the nearest within `reach`, or 0. */
  pick(point: Point, reach: number, alpha: number): Entity;
}

export function createBodies(world: World): Bodies {
  const has = (component: Component): boolean => world.game.components.includes(component);
  const column = (component: Component, field: string): ArrayLike<number> | undefined =>
    has(component) ? world.columns(component)[field] : undefined;
  const [x = [], y = []] = [column(Position, 'x'), column(Position, 'y')];
  const [width, height] = [column(Box, 'width'), column(Box, 'height')];
  const radius = column(Radius, 'value');
  const layer = column(Layer, 'value');
  const body: Body = { x: 0, y: 0, radius: 0, width: 0, height: 0 };

  const all = (): readonly Entity[] => (has(Position) ? world.query(Position) : []);
  const read = (entity: Entity, alpha: number): Body => {
    body.x = lerp(world.previous.x[entity], x[entity], alpha);
    body.y = lerp(world.previous.y[entity], y[entity], alpha);
    body.radius = Math.max(0, radius?.[entity] ?? 0);
    // As in collision, a body with a radius is a circle even if it has a box too.
    body.width = body.radius || !width ? 0 : width[entity];
    body.height = body.radius || !height ? 0 : height[entity];
    return body;
  };
  return {
    all,
    read,
    pick(point, reach, alpha) {
      let best = 0;
      let bestGap = reach;
      for (const entity of all()) {
        read(entity, alpha);
        const gapX = Math.max(0, Math.abs(body.x - point.x) - body.width / 2);
        const gapY = Math.max(0, Math.abs(body.y - point.y) - body.height / 2);
        const gap = Math.max(0, Math.sqrt(gapX * gapX + gapY * gapY) - body.radius);
        if (!(gap < bestGap || (gap === bestGap && (!layer || layer[entity] >= layer[best])))) continue;
        best = entity;
        bestGap = gap;
      }
      return best;
    },
  };
}
