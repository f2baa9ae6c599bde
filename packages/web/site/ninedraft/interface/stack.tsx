import { ITEMS, type Stack } from '@skitter/game/ninedraft';
import type { JSX } from 'preact';
import { ITEM_PICTURES } from '../art/items.ts';
import { Icon } from './icon.tsx';

/** A slot's contents in words. */
export function describe(stack: Stack | null): string {
  if (!stack) return 'empty';
  const { name, durability, stackSize } = ITEMS[stack.item];
  if (durability) return `${name}, durability ${stack.durability} of ${durability}`;
  return stackSize === 1 ? name : `${stack.count} ${name}`;
}

/** A slot's contents as a picture, with the count or a tool's durability. */
export function StackPicture({ stack }: { readonly stack: Stack | null }): JSX.Element | null {
  if (!stack) return null;
  const { durability: full, stackSize } = ITEMS[stack.item];
  return (
    <>
      <Icon drawing={ITEM_PICTURES[stack.item]} class={stack.durability === 0 ? 'worn' : ''} />
      {full && <span class="gauge" style={{ '--full': (stack.durability ?? 0) / full }} />}
      {(full || stackSize !== 1) && <b key={stack.count}>{stack.durability ?? stack.count}</b>}
    </>
  );
}
