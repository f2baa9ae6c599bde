import {
  HOTBAR_SLOTS,
  ITEMS,
  MAX_VITAL,
  type Ninedraft,
  type NinedraftWorld,
  type Slots,
  toHalfPoints,
} from '@skitter/game/ninedraft';
import type { Drawing, View } from '@skitter/web';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { keepFocus } from '../../shell/keep-focus.ts';
import { panel } from '../../shell/panel.ts';
import type { Shell } from '../../shell/shell.tsx';
import { ICONS } from '../art/items.ts';
import { Icon } from './icon.tsx';
import { describe, StackPicture } from './stack.tsx';

const LOW_VITAL = 5;

function Vital({
  name,
  icon,
  value,
}: {
  readonly name: string;
  readonly icon: Drawing;
  readonly value: number;
}): JSX.Element {
  return (
    <p class={`vital ${name.toLowerCase()} ${value <= LOW_VITAL ? 'low' : ''}`}>
      <Icon drawing={icon} label={name} />
      <b>{value}</b>
      <span class="gauge" style={{ '--full': value / MAX_VITAL }} />
    </p>
  );
}

interface HotbarProps {
  readonly slots: Slots;
  readonly selected: number | null;
  onSelect(slot: number): void;
}

/**
 * A press on the selected slot puts its item away. But something just crafted can land in that slot, and whoever
 * then presses it means to take it up, so the first press on an item that the player never chose does nothing.
 */
function Hotbar({ slots, selected, onSelect }: HotbarProps): JSX.Element {
  const held = selected === null ? undefined : slots[selected]?.item;
  const chosen = useRef({ slot: selected, item: held });
  if (chosen.current.slot !== selected) chosen.current = { slot: selected, item: held };
  const press = (slot: number): void => {
    if (slot === selected && held && held !== chosen.current.item) chosen.current.item = held;
    else onSelect(slot);
  };
  return (
    <fieldset class="slots hotbar" aria-label="Hotbar">
      {slots.map((stack, slot) => (
        <button
          key={slot}
          type="button"
          class="slot"
          data-key={(slot + 1) % HOTBAR_SLOTS}
          aria-label={`Slot ${slot + 1}: ${describe(stack)}`}
          aria-pressed={slot === selected}
          title={describe(stack)}
          onMouseDown={keepFocus}
          onClick={() => press(slot)}
        >
          <StackPicture stack={stack} />
        </button>
      ))}
    </fieldset>
  );
}

/** The status row and the hotbar. */
export const footer = (shell: Shell): View<Ninedraft> =>
  panel(
    shell.footer,
    ({ state: { health, food, slots, selected } }: NinedraftWorld) => ({
      health: toHalfPoints(health),
      food: toHalfPoints(food),
      slots: slots.slice(0, HOTBAR_SLOTS),
      selected,
    }),
    ({ health, food, slots, selected }, { input }) => {
      const held = selected === null ? null : slots[selected];
      return (
        <div class="belt">
          <Vital name="Health" icon={ICONS.heart} value={health} />
          <p class="held">{held ? ITEMS[held.item].name : 'Bare hands'}</p>
          <button type="button" class="open-pack" onMouseDown={keepFocus} onClick={() => input.press('inventory')}>
            <Icon drawing={ICONS.pack} /> <span>Pack</span>
          </button>
          <Vital name="Food" icon={ICONS.drumstick} value={food} />
          <Hotbar slots={slots} selected={selected} onSelect={(slot) => input.send({ type: 'select', slot })} />
        </div>
      );
    },
  );
