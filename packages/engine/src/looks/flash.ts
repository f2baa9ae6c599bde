import { expectWhole } from '../names.ts';
import { type DefinedComponent, defineComponent, describe } from '../world/component.ts';
import type { Part } from '../world/part.ts';

/**
 * Shows the entity's picture in one flat colour (0xRRGGBB; white unless given) until a deadline. It need not be removed afterwards.
 * @example
 * world.add(enemy, Flash({ untilTick: world.after(0.1) }));
 */
export const Flash = /* @__PURE__ */ defineFlash();

/** An ordinary component, except that it refuses a colour of eight digits, which its `u32` could hold. */
function defineFlash(): DefinedComponent<{ readonly untilTick: 'u32'; readonly color: 'u32' }> {
  const plain = defineComponent('Flash', { untilTick: 'u32', color: 'u32' }, { color: 0xffffff });
  return describe('Flash', plain.schema, plain.defaults, (given?: { readonly color?: number }): Part => {
    const part = plain(given);
    expectWhole(given?.color ?? 0, 0, 0xffffff, 'Flash.color (0xRRGGBB)');
    return part;
  });
}
