import { defineComponent } from '../world/component.ts';

/**
 * Shows the entity's picture in one flat colour (0xRRGGBB; white unless given) until a deadline. It need not be removed afterwards.
 * @example
 * world.add(enemy, Flash({ untilTick: world.after(0.1) }));
 */
export const Flash = /* @__PURE__ */ defineComponent('Flash', { untilTick: 'u32', color: 'u32' }, { color: 0xffffff });
