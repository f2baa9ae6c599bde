import { type Command, Scale } from '@skitter/engine';
import { playerOf, playerPlace } from '../creatures/bodies.ts';
import { dropStack } from '../creatures/drops.ts';
import type { Ninedraft, NinedraftWorld } from '../declaration.ts';
import { fill, inputCount, make, type PanelId, preview } from './crafting.ts';
import { emptySlots, isSlot, move, returnInputs, type Slots, swap } from './slots.ts';

export function openPanel(world: NinedraftWorld, panel: PanelId): void {
  world.state.panel = panel;
  world.state.slots = [...world.state.slots, ...emptySlots(inputCount(panel))];
  world.enter('panel');
  world.emit('panelOpened', { panel });
}

/** Inputs go back to the pack, and those that do not fit fall at the player's feet. */
function closePanel(world: NinedraftWorld): void {
  const { slots, spilled } = returnInputs(world.state.slots);
  world.state.slots = slots;
  world.state.panel = null;
  for (const stack of spilled) dropStack(world, stack, playerPlace(world));
  world.enter('playing');
  world.emit('panelClosed');
}

/** Carries out the open panel's commands in order, then lets `inventory` open or close one. */
export function operatePanels(world: NinedraftWorld): void {
  const { input, state } = world;
  for (const command of input.commands) if (state.panel) obey(world, state.panel, command);
  if (!input.pressed.includes('inventory')) return;
  if (state.panel) closePanel(world);
  else openPanel(world, 'pack');
}

/** A command may come from a file, so any of its fields may be missing or out of range. */
function obey(world: NinedraftWorld, panel: PanelId, command: Command<Ninedraft>): void {
  const { slots } = world.state;
  switch (command.type) {
    case 'move':
      rearrange(world, move(slots, command.from, command.to, command.amount));
      break;
    case 'swap':
      rearrange(world, swap(slots, command.from, command.to));
      break;
    case 'fill':
      rearrange(world, fill(slots, panel, command.recipe, command.all));
      break;
    case 'toss': {
      const stack = isSlot(slots, command.slot) && slots[command.slot];
      if (stack) dropStack(world, stack, playerPlace(world), world.get(playerOf(world), Scale).x);
      rearrange(world, stack ? slots.with(command.slot, null) : null);
      break;
    }
    case 'craft':
    case 'smelt':
      if ((command.type === 'smelt') === (panel === 'furnace')) produce(world, panel, command.all);
      else rearrange(world, null);
      break;
    case 'close':
      closePanel(world);
  }
}

function rearrange(world: NinedraftWorld, slots: Slots | null): void {
  if (slots) {
    world.state.slots = slots;
    world.emit('itemsMoved');
  } else world.emit('refused', { reason: 'command' });
}

/** `all` stops when the inputs would make something else. */
function produce(world: NinedraftWorld, panel: PanelId, all: boolean): void {
  const { state } = world;
  const output = preview(state.slots, panel);
  let count = 0;
  while (output && (all || count === 0) && preview(state.slots, panel)?.item === output.item) {
    const slots = make(state.slots, panel);
    if (!slots) break;
    state.slots = slots;
    count += output.count;
  }
  if (output && count > 0) world.emit('made', { item: output.item, count, panel });
  else world.emit('refused', { reason: output ? 'full' : 'command' });
}
