import { defineComponent } from '../../world/component.ts';

/** Makes an entity fall: pixels per second squared (1800 if omitted), up to pixels per second (900). */
export const Gravity = /* @__PURE__ */ defineComponent(
  'Gravity',
  { acceleration: 'f32', maxSpeed: 'f32' },
  { acceleration: 1800, maxSpeed: 900 },
);

/**
 * Makes an entity a body, which collides with terrain and `Solid` entities. Each field is 1 if that side of its `Box`
 * ran into something on the last move. All four are 1 while it is buried in rock with no way out.
 */
export const Touching = /* @__PURE__ */ defineComponent('Touching', {
  left: 'u8',
  right: 'u8',
  top: 'u8',
  bottom: 'u8',
});

/**
 * Makes an entity's `Box` stop bodies: a door, a crate or a lift. Move it in any way, and it carries the bodies that stand
 * on it and pushes those in its path. With `oneWay: 1`, it only holds what comes from above. The other fields are where
 * `tileMovement` last saw it.
 *
 * @example
 * world.spawn(Position({ x, y }), Box({ width: 96, height: 16 }), Velocity({ x: 60 }), Solid({ oneWay: 1 }));
 */
export const Solid = /* @__PURE__ */ defineComponent('Solid', { oneWay: 'u8', seen: 'u8', seenX: 'f32', seenY: 'f32' });

/**
 * Makes a body fall through the one-way platform that it stands on. `tileMovement` takes it off again.
 *
 * @example
 * if (world.input.pressed.includes('down')) world.add(hero, DropThrough());
 */
export const DropThrough = /* @__PURE__ */ defineComponent('DropThrough');

/** In a game that lists it, a body has this for the tick on which a `Solid` squeezed it against something else. */
export const Crushed = /* @__PURE__ */ defineComponent('Crushed');
