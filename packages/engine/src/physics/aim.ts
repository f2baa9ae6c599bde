import { lerp } from '../math/range.ts';
import type { AimedClick, Click } from '../simulation/input.ts';
import type { World } from '../simulation/world.ts';
import { Box, Layer, Position, Radius } from '../world/built-in.ts';
import type { Component } from '../world/component.ts';
import type { Store } from '../world/store.ts';
import { covers } from './covers.ts';

/** Finds what was drawn under a click. It runs before the tick does, while the world is still the one on screen. */
export function aim(world: World, stores: ReadonlyMap<Component, Store>, click: Click): AimedClick {
  const [position, radius, box, layer] = [Position, Radius, Box, Layer].map((shape) => stores.get(shape)?.columns);
  const { previous } = world;
  const under = position
    ? world.query(Position).filter((entity) => {
        const dx = lerp(previous.x[entity], position.x[entity], click.alpha) - click.x;
        const dy = lerp(previous.y[entity], position.y[entity], click.alpha) - click.y;
        const reach = radius?.value[entity];
        if (reach) return covers(dx, dy, 0, 0, reach);
        return box?.width[entity] && covers(dx, dy, box.width[entity], box.height[entity], 0);
      })
    : [];
  const refs = under.sort((a, b) => (layer ? layer.value[b] - layer.value[a] : 0) || b - a).map(world.ref);
  return {
    ...click,
    get targets() {
      return refs.map(world.deref).filter(Boolean);
    },
  };
}
