import { type NinedraftWorld, SLOT_ACTIONS } from '../declaration.ts';
import { ITEMS } from '../tables/items.ts';
import type { Tool } from '../tables/tools.ts';
import { HOTBAR_SLOTS, isSlot, type Stack } from './slots.ts';

/** What the player has in hand. */
export const selectedStack = ({ state }: NinedraftWorld): Stack | null =>
  state.selected === null ? null : state.slots[state.selected];

/** The selected tool, unless it is worn out. */
export function toolInHand(world: NinedraftWorld): Tool | undefined {
  const stack = selectedStack(world);
  return stack?.durability ? ITEMS[stack.item].tool : undefined;
}

/** Selects a hotbar slot, or deselects it if it is selected. */
export function selectSlot(world: NinedraftWorld): void {
  const { input, state } = world;
  const toggle = (slot: number): void => {
    if (!isSlot(state.slots, slot) || slot >= HOTBAR_SLOTS) return;
    state.selected = state.selected === slot ? null : slot;
    world.emit('slotSelected');
  };
  for (const action of input.pressed) {
    if (action === 'nextSlot') toggle(((state.selected ?? -1) + 1) % HOTBAR_SLOTS);
    else if (action === 'previousSlot') toggle(((state.selected ?? 0) + HOTBAR_SLOTS - 1) % HOTBAR_SLOTS);
    else toggle((SLOT_ACTIONS as readonly string[]).indexOf(action));
  }
  for (const command of input.commands) if (command.type === 'select') toggle(command.slot);
}
