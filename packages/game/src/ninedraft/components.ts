import {
  Animation,
  Box,
  defineComponent,
  Gravity,
  Kind,
  Layer,
  Position,
  Rotation,
  Scale,
  Tint,
  Touching,
  Velocity,
} from '@skitter/engine';

// Every deadline below is a value of `world.clock`.

export const Player = defineComponent('Player', { nextHit: 'u32', nextUse: 'u32', swingUntil: 'u32' });
/** `species` indexes `SPECIES_IDS`. It steers toward the wished velocity, and may sting or shed wool from `readyAt`. */
export const Mob = defineComponent('Mob', {
  species: 'u8',
  health: 'f32',
  wishX: 'f32',
  wishY: 'f32',
  thinkAt: 'u32',
  readyAt: 'u32',
});
/** An item that lies in the world; `Kind` says which. It can be picked up from `readyAt`. */
export const Drop = defineComponent('Drop', { count: 'u32', durability: 'u16', readyAt: 'u32' });
export const Arrow = defineComponent('Arrow');
/** Tinted red after being hurt. */
export const Flash = defineComponent('Flash', { until: 'u32' });

export const COMPONENTS = [
  Position,
  Velocity,
  Box,
  Gravity,
  Touching,
  Kind,
  Layer,
  Scale,
  Rotation,
  Tint,
  Animation,
  Player,
  Mob,
  Drop,
  Arrow,
  Flash,
];
