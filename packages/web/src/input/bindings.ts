import type { AnyTypes, Game, Types } from '@skitter/engine';
import type { InputCode } from './codes.ts';
import type { Collector } from './controls.ts';

/** The keys, buttons and sticks behind each action and axis. */
export type Bindings<T extends Types = AnyTypes> = {
  readonly [Name in T['action'] | T['axis']]?: readonly InputCode[];
};

/** What plain JavaScript is likely to bind by mistake: a letter, or a key's name without its place. */
const NOT_A_CODE = /^([^A-Z].*|.?|Left|Right|Up|Down|Shift|Control|Ctrl|Alt|Esc)$/;

export function checkBindings(game: Game, bindings: Bindings): void {
  for (const name in bindings) {
    if (![...game.actions, ...game.axes].includes(name))
      throw new Error(`"${name}" has a binding but is not an action or axis.`);
    for (const code of [bindings[name] ?? []].flat()) {
      if (NOT_A_CODE.test(code)) throw new Error(`"${code}" is not a key's code, such as KeyW, ArrowUp or ShiftLeft.`);
    }
  }
}

/** The actions and axes that a key, button or stick serves. */
export const boundTo = (bindings: Bindings, code: string): string[] =>
  Object.keys(bindings).filter((name) => bindings[name]?.includes(code as InputCode));

/** Has one player's controls follow the keys, buttons and sticks that are bound. */
export function applyBindings(controls: Collector, game: Game, bindings: Bindings): void {
  checkBindings(game, bindings);
  controls.binds = (code) => boundTo(bindings, code).length > 0;
  controls.signal = (code, value, source = '') => {
    for (const name of boundTo(bindings, code)) controls.tilt(name, value, code + source);
    return controls.binds(code);
  };
  if (/Pad|Stick|Wheel/.test(`${Object.values(bindings)}`)) {
    controls.start = (app) =>
      import('./extra-devices.ts').then(({ startExtraDevices }) => startExtraDevices(app, controls), console.error);
  }
}
