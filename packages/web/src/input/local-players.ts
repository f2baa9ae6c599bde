import type { AnyTypes, Game, Types, World } from '@skitter/engine';
import { type Bindings, checkBindings } from './bindings.ts';
import type { InputCode } from './codes.ts';
import { type Collector, type ControlsFactory, createControls } from './controls.ts';
import {
  binds,
  firstPlayer,
  type Party,
  partWith,
  playerWithKeys,
  pointingPlayer,
  signalKey,
  startPads,
  takeFrame,
} from './party.ts';
import { listenToWheel } from './wheel.ts';

export interface LocalPlayersOptions<T extends Types> {
  /** The parts of a split keyboard, one for each player. The mouse goes with the part that binds a mouse button. */
  readonly keys?: readonly Bindings<T>[];
  /** The bindings of every gamepad. */
  readonly pad?: Bindings<T>;
  /** Keys and mouse buttons for anyone, such as Start. They count as the first player's, and make nobody join. */
  readonly shared?: Bindings<T>;
  /** The action with which a player gives up their seat. */
  readonly leave?: T['action'];
  /** Whether a new player may join now. Default: always. */
  canJoin?(world: World<T>): boolean;
}

function createParty(game: Game, options: LocalPlayersOptions<AnyTypes>): Party {
  const { keys = [], pad = {}, shared = {}, leave, canJoin = () => true } = options;
  if (!game.players) throw new Error(`localPlayers needs "${game.id}" to declare players: { min, max }.`);
  if (leave && !game.actions.includes(leave)) throw new Error(`"${leave}" is for leaving, but is not an action.`);
  for (const bindings of [...keys, pad, shared]) checkBindings(game, bindings);
  for (const [part, bindings] of keys.entries()) {
    for (const code of Object.values(bindings).flat() as InputCode[]) {
      if (/Pad|Stick/.test(code)) throw new Error(`${code} is a gamepad's, so bind it in "pad".`);
      if (keys.findIndex((other) => binds(other, code)) < part)
        throw new Error(`${code} is bound for two players. Give it to one, or bind it in "shared".`);
    }
  }
  if (/Pad|Stick/.test(`${Object.values(shared)}`)) throw new Error(`A gamepad's buttons go in "pad", not "shared".`);
  const seats = Array.from({ length: game.players.max }, () => ({}));
  const inputs = seats.map(() => createControls(game));
  return { game, keys, pad, shared, leave, canJoin, seats, inputs, pads: [], isMerged: false, lastPointing: 0 };
}

/**
 * Bindings for several players at one screen. Each part of the keyboard and each gamepad becomes a player at its first
 * press, and a pad that is unplugged and plugged in again keeps its player. Online, they all serve the one local player.
 *
 * @example
 * const keys = [{ fire: ['Space'] }, { fire: ['Enter'] }] as const;
 * mount(duel, { bindings: localPlayers({ keys, pad: { fire: ['PadA'] } }) });
 */
export function localPlayers<T extends Types = AnyTypes>(options: NoInfer<LocalPlayersOptions<T>>): ControlsFactory<T>;
export function localPlayers(options: LocalPlayersOptions<AnyTypes>): ControlsFactory {
  return (game) => {
    const party = createParty(game, options);
    const { inputs, pads } = party;
    const first = (): Collector => inputs[firstPlayer(party)];
    const collector: Collector = {
      pointer: null,
      pads,
      press: (action) => first().press(action),
      hold: (action, isDown, source) => collector.tilt(action, +isDown, source),
      tilt(axis, value, source) {
        // The first player can change in the meantime, so every seat hears of a release.
        for (const input of value ? [first()] : inputs) input.tilt(axis, value, source);
      },
      send: (command) => first().send(command),
      click: (click) => inputs[pointingPlayer(party)].click(click),
      player(index) {
        if (!inputs[index])
          throw new RangeError(`Players run from 0 to ${inputs.length - 1}, so there is no ${index}.`);
        return inputs[index];
      },
      binds: (code) => partWith(party, code) >= 0 || binds(party.shared, code),
      ownerOf(code) {
        const part = partWith(party, code);
        const player = playerWithKeys(party, part);
        return part < 0 || party.isMerged ? undefined : player < 0 ? part : player;
      },
      signal(code, value, source = '') {
        signalKey(party, code, value, `${source}`);
        return collector.binds(code);
      },
      releaseAll() {
        for (const input of inputs) input.releaseAll();
      },
      drop() {
        for (const input of inputs) input.drop();
      },
      take: (toWorld, isMerged = false) => takeFrame(party, collector.pointer, toWorld, isMerged),
      async start(app) {
        party.app = app;
        listenToWheel(app, collector);
        if (options.pad) await startPads(party, app);
      },
    };
    return collector;
  };
}
