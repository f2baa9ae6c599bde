import { covers } from '../math/covers.ts';
import { lerp } from '../math/range.ts';
import { Box, Layer, Position, Radius } from '../world/built-in.ts';
import type { Component } from '../world/component.ts';
import type { ComponentStore } from '../world/store.ts';
import type { AimedClick, Click } from './input.ts';
import type { World } from './world.ts';

/** Finds what was drawn under a click. It runs before the tick does, while the world is still the one on screen. */
export function aim(world: World, stores: ReadonlyMap<Component, ComponentStore>, click: Click): AimedClick {
  const [position, radius, box, layer] = [Position, Radius, Box, Layer].map((shape) => stores.get(shape)?.columns);
  const { previous } = world;
  if (!position) return { ...click, targets: [] };
  const under = world.query(Position).filter((entity) => {
    const reach = radius?.value[entity] ?? 0;
    const width = box && !reach ? box.width[entity] : 0;
    const height = box && !reach ? box.height[entity] : 0;
    if (!(reach > 0 || (width > 0 && height > 0))) return false;
    const dx = lerp(previous.x[entity], position.x[entity], click.alpha) - click.x;
    const dy = lerp(previous.y[entity], position.y[entity], click.alpha) - click.y;
    return covers(dx, dy, width, height, reach);
  });
  const refs = under.sort((a, b) => (layer ? layer.value[b] - layer.value[a] : 0) || b - a).map(world.ref);
  return {
    ...click,
    get targets() {
      return refs.map(world.deref).filter(Boolean);
    },
  };
}
