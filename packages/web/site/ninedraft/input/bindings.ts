import { type Ninedraft, SLOT_ACTIONS } from '@skitter/game/ninedraft';
import type { Bindings } from '@skitter/web';

export const bindings: Bindings<Ninedraft> = {
  start: ['Space', 'Enter'],
  left: ['KeyA', 'ArrowLeft', 'PadLeft'],
  right: ['KeyD', 'ArrowRight', 'PadRight'],
  walk: ['LeftStickX'],
  jump: ['Space', 'KeyW', 'ArrowUp', 'PadA'],
  dive: ['KeyS', 'ArrowDown', 'PadDown', 'LeftStickDown'],
  attack: ['Mouse0', 'PadRT'],
  use: ['Mouse2', 'PadLT'],
  inventory: ['KeyE', 'PadY'],
  nextSlot: ['WheelDown', 'PadRB'],
  previousSlot: ['WheelUp', 'PadLB'],
  ...Object.fromEntries(SLOT_ACTIONS.map((action) => [action, [action.replace('slot', 'Digit')]])),
};
