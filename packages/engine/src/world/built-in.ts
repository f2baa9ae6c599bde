import { defineComponent } from './component.ts';

/** An entity's centre in world pixels; y points down. Move it far with `world.teleport`. */
export const Position = /* @__PURE__ */ defineComponent('Position', { x: 'f32', y: 'f32' });
/** Pixels per second. */
export const Velocity = /* @__PURE__ */ defineComponent('Velocity', { x: 'f32', y: 'f32' });
/** A circle around the position, in pixels. */
export const Radius = /* @__PURE__ */ defineComponent('Radius', { value: 'f32' });
/** An upright box centred on the position, in pixels. */
export const Box = /* @__PURE__ */ defineComponent('Box', { width: 'f32', height: 'f32' });
/** What an entity is. Views choose its picture by this. */
export const Kind = /* @__PURE__ */ defineComponent('Kind', { value: 'u8' });
/** Higher layers are drawn on top and clicked first; within a layer, higher ids are. Without it, an entity is on layer 0. */
export const Layer = /* @__PURE__ */ defineComponent('Layer', { value: 'i8' });
/** Turns the picture clockwise. */
export const Rotation = /* @__PURE__ */ defineComponent('Rotation', { radians: 'f32' });
/** Stretches the picture; a negative factor flips it. Omitted factors are 1. */
export const Scale = /* @__PURE__ */ defineComponent('Scale', { x: 'f32', y: 'f32' }, { x: 1, y: 1 });
/** The value of `world.clock` at which the entity's animated picture starts. Without it, animations run from 0. */
export const Animation = /* @__PURE__ */ defineComponent('Animation', { startTick: 'u32' });
