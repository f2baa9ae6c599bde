// Every function here is pure. One that returns null could not complete, and has changed nothing.
import { ITEMS, type ItemId, stackSize } from '../tables/items.ts';

export interface Stack {
  readonly item: ItemId;
  readonly count: number;
  /** Only tools have it. */
  readonly durability?: number;
}

/** All that the player carries: the hotbar (0-9), the inventory (10-39), then the open panel's inputs, row by row. */
export type Slots = readonly (Stack | null)[];

export const HOTBAR_SLOTS = 10;
/** The hotbar and the inventory together; so also the number of a panel's first input. */
export const PACK_SLOTS = 40;

/** A stack of new items. */
export function stackOf(item: ItemId, count = 1): Stack {
  const { durability } = ITEMS[item];
  return durability ? { item, count, durability } : { item, count };
}

const withCount = (stack: Stack, count: number): Stack | null => (count > 0 ? { ...stack, count } : null);

/** How many of an item the slots hold. */
export const countOf = (slots: Slots, item: ItemId): number =>
  slots.reduce((sum, stack) => sum + (stack?.item === item ? stack.count : 0), 0);

/** Whether a value from outside, such as a command's field, numbers a slot. */
export const isSlot = (slots: Slots, slot: number): boolean =>
  Number.isInteger(slot) && slot >= 0 && slot < slots.length;

export const emptySlots = (count: number): Slots => new Array(count).fill(null);

export function takeOne(slots: Slots, slot: number): Slots {
  const stack = slots[slot];
  return slots.with(slot, stack && withCount(stack, stack.count - 1));
}

/** Stores what fits: in matching hotbar stacks, empty hotbar slots, then the inventory likewise. */
export function store(slots: Slots, stack: Stack): { slots: Slots; left: number } {
  const next = [...slots];
  let left = stack.count;
  for (const [from, to] of [
    [0, HOTBAR_SLOTS],
    [HOTBAR_SLOTS, PACK_SLOTS],
  ]) {
    for (const wanted of [stack.item, undefined]) {
      for (let slot = from; slot < to && left > 0; slot++) {
        if (next[slot]?.item !== wanted) continue;
        const held = next[slot]?.count ?? 0;
        const added = Math.min(left, stackSize(stack.item) - held);
        if (added > 0) next[slot] = withCount(stack, held + added);
        left -= added;
      }
    }
  }
  return { slots: next, left };
}

export function swap(slots: Slots, from: number, to: number): Slots | null {
  return isSlot(slots, from) && isSlot(slots, to) ? slots.with(from, slots[to]).with(to, slots[from]) : null;
}

export type Amount = 'all' | 'half' | 'one';

/** Moves as much of the amount as fits. A whole stack changes places with one that it cannot join. */
export function move(slots: Slots, from: number, to: number, amount: Amount): Slots | null {
  if (!isSlot(slots, from) || !isSlot(slots, to) || from === to) return null;
  const source = slots[from];
  const target = slots[to];
  if (!source) return null;
  const held = target?.count ?? 0;
  const room = target && target.item !== source.item ? 0 : stackSize(source.item) - held;
  if (room === 0) return amount === 'all' ? swap(slots, from, to) : null;
  const count = Math.min(room, { all: source.count, half: Math.ceil(source.count / 2), one: 1 }[amount]);
  if (!(count > 0)) return null;
  return slots.with(from, withCount(source, source.count - count)).with(to, withCount(source, held + count));
}

/** Empties a panel's inputs into the pack, and lists what did not fit. */
export function returnInputs(slots: Slots): { slots: Slots; spilled: Stack[] } {
  let pack: Slots = slots.slice(0, PACK_SLOTS);
  const spilled: Stack[] = [];
  for (const stack of slots.slice(PACK_SLOTS)) {
    if (!stack) continue;
    const stored = store(pack, stack);
    pack = stored.slots;
    if (stored.left) spilled.push({ ...stack, count: stored.left });
  }
  return { slots: pack, spilled };
}
