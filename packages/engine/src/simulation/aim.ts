import { covers } from '../math/covers.ts';
import { lerp } from '../math/range.ts';
import { Box, Layer, Position, Radius } from '../world/built-in.ts';
import type { Component, Entity } from '../world/component.ts';
import type { ComponentStore } from '../world/store.ts';
import type { AimedClick, Click } from './input.ts';
import type { World } from './world.ts';

/** Finds what was drawn under a click. It runs before the tick does, while the world is still the one on screen. */
export function aim(world: World, stores: ReadonlyMap<Component, ComponentStore>, click: Click): AimedClick {
  const [position, radius, box, layer] = [Position, Radius, Box, Layer].map((shape) => stores.get(shape)?.columns);
  const under: Entity[] = [];
  const placed = position ? world.query(Position) : [];
  const { x, y } = position ?? {};
  const { x: fromX, y: fromY } = world.previous;
  const radii = radius?.value;
  for (let i = 0; i < placed.length; i++) {
    const entity = placed[i];
    const reach = radii ? radii[entity] : 0;
    const width = box && !reach ? box.width[entity] : 0;
    const dx = lerp(fromX[entity], x[entity], click.alpha) - click.x;
    if (!(Math.abs(dx) <= reach + width && reach + width)) continue;
    const dy = lerp(fromY[entity], y[entity], click.alpha) - click.y;
    if (covers(dx, dy, width, box && !reach ? box.height[entity] : 0, reach)) under.push(entity);
  }
  const refs = under.sort((a, b) => (layer ? layer.value[b] - layer.value[a] : 0) || b - a).map(world.ref);
  return {
    ...click,
    get targets() {
      return refs.map(world.deref).filter(Boolean);
    },
  };
}
