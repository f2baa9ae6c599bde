import type { App } from '../app/app.ts';
import { announcePress, isStickAxis, type PadPress, type PadReading } from '../input/pads.ts';

const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 110;

/** For each code that is down, when it next counts as a press. */
export type HeldButtons = Map<string, number>;

/** Starts from the buttons that are already down, which never count. */
export const alreadyHeld = (reading: PadReading): HeldButtons =>
  new Map([...reading.keys()].map((code) => [code, Infinity]));

/** `Left`, `Right`, `Up` or `Down` for the direction pad and the left stick. */
export const directionOf = (code: string): string | undefined =>
  /^(?:Pad|LeftStick)(Left|Right|Up|Down)$/.exec(code)?.[1];

/** The codes that were pressed since the last call. A held direction repeats, as a key does. */
export function takePresses(field: Element, held: HeldButtons, reading: PadReading): string[] {
  const nowMs = performance.now();
  for (const code of held.keys()) if (!reading.has(code)) held.delete(code);
  const presses = [...reading.keys()].filter((code) => !isStickAxis(code) && nowMs >= (held.get(code) ?? 0));
  for (const code of presses) {
    const waitMs = held.has(code) ? REPEAT_MS : FIRST_REPEAT_MS;
    held.set(code, directionOf(code) ? nowMs + waitMs : Infinity);
  }
  return presses.filter((code) => announcePress(field, { code, to: 'menu' }));
}

/** Keeps A, B and the directions from the game's bindings while `isForMenu` says so of their pad, until `signal` aborts. */
export function keepFromGame(field: App['field'], isForMenu: (pad: number) => boolean, signal: AbortSignal): void {
  const intercept = (event: Event): void => {
    const press = (event as CustomEvent<PadPress>).detail;
    const isMenuButton = press.code === 'PadA' || press.code === 'PadB' || directionOf(press.code);
    if (press.to === 'game' && isMenuButton && isForMenu(press.pad)) event.preventDefault();
  };
  field.addEventListener('skitterpad', intercept, { signal });
}
