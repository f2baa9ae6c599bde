import { expectLike, expectName, expectWhole, mustBe } from '../names.ts';
import { type Component, expectComponent } from '../world/component.ts';
import type { Grid } from '../world/grid.ts';
import type { Hint } from '../world/hint.ts';
import type { Listed, System, SystemAdvice } from './systems.ts';
import type { AnyTypes, Types } from './types.ts';
import type { World } from './world.ts';

/** The most players that a game can have. */
export const MAX_PLAYERS = 8;

/** What a game is made of, apart from its rules. */
export interface Declaration<T extends Types = AnyTypes> {
  /** Names the game in snapshots, replays and storage. */
  readonly id: string;
  /** The field, in world pixels. */
  readonly size: { readonly width: number; readonly height: number };
  /** The version of the rules. Raise it when the same inputs would give another game. Default 1. */
  readonly version: number;
  /** Ticks per second. Default 60. */
  readonly tickRate: number;
  /** The most entities alive at once. Default 10,000. */
  readonly capacity: number;
  readonly components: readonly Component[];
  /** The values of `state.mode`. The game starts in the first. */
  readonly modes: readonly T['mode'][];
  /** The modes, such as menus, in which timers and animations stand still. See `world.clock`. */
  readonly pausedModes?: readonly T['mode'][];
  /** How many can play, from 1 to 8. A run starts with `min` unless told otherwise. Without it, the game is for one. */
  readonly players?: { readonly min: number; readonly max: number };
  /** What a player can press or hold. */
  readonly actions: readonly T['action'][];
  /** Analogue inputs, each from -1 to 1. */
  readonly axes: readonly T['axis'][];
  /** The names of the game's effects and music. */
  readonly sounds: readonly T['sound'][];
  /** Each event with an example of its data, which gives its type: `{ caught: { x: 0, y: 0 } }`. */
  readonly events: T['events'];
  /** Each command with an example of its data. */
  readonly commands: T['commands'];
  /** Each option with its default. */
  readonly options: T['options'];
  /** Makes the game's plain data. */
  state(options: T['options']): T['state'];
  /** Makes the game's tile grids, by name. */
  grids(options: T['options']): T['grids'];
  /** Carries the types for `TypesOf`; never present. */
  readonly types?: T;
}

/** The rules that run when something happens, rather than on every tick. */
interface Hooks<T extends Types> {
  /** Runs once, as a run begins. */
  setup?(world: World<T>): void;
  /**
   * For each mode, what runs as it is entered. `from` is the mode before, or null for the mode that a run begins in.
   *
   * @example onEnter: { playing: layBricks, over: (world) => world.play('jingle') }
   */
  readonly onEnter?: { readonly [Mode in T['mode']]?: (world: World<T>, from: T['mode'] | null) => void };
  /** Runs for each player after `setup`, and for one who joins later before the systems of that tick. */
  onJoin?(world: World<T>, player: number): void;
  /** Runs for a player who leaves, before the systems of that tick. */
  onLeave?(world: World<T>, player: number): void;
}

interface Rules<T extends Types> extends Hooks<T> {
  /** Run in this order on every tick. A list within the list, such as `during` makes, runs in its place. */
  readonly systems?: readonly (Hint<SystemAdvice> & Listed<T>)[];
}

/** An immutable description of a game. `createSimulation` brings it to life. */
export interface Game<T extends Types = AnyTypes> extends Declaration<T>, Hooks<T> {
  /** Run in this order on every tick. */
  readonly systems: readonly System<T>[];
}

type None = Record<never, never>;
type Payloads = Record<string, object>;

/** A declaration as an author writes it, in a shape from which TypeScript can infer each type. */
interface Written<State, Options, Grids, Events, Commands, Mode, Action, Axis, Sound>
  extends Pick<Declaration, 'id' | 'size'>,
    Partial<Pick<Declaration, 'version' | 'tickRate' | 'capacity' | 'components' | 'players'>> {
  modes?: readonly Mode[];
  pausedModes?: readonly NoInfer<Mode>[];
  actions?: readonly Action[];
  axes?: readonly Axis[];
  sounds?: readonly Sound[];
  events?: Events;
  commands?: Commands;
  options?: Options;
  state?(options: Options): State;
  grids?(options: Options): Grids;
}

type Inferred<State, Options, Grids, Events, Commands, Mode, Action, Axis, Sound> = {
  state: State;
  options: Options;
  grids: Grids;
  events: Events;
  commands: Commands;
  mode: Mode;
  action: Action;
  axis: Axis;
  sound: Sound;
};

/** While TypeScript is still inferring a game's types, a call such as `during` sees each part that was left out as `never`. */
type OrNone<Part> = [Part] extends [never] ? None : Part;

const DEFAULTS = {
  version: 1,
  tickRate: 60,
  capacity: 10_000,
  components: [],
  modes: [],
  actions: [],
  axes: [],
  sounds: [],
  events: {},
  commands: {},
  options: {},
  state: () => ({}),
  grids: () => ({}),
};

/**
 * Describes a game. Without `systems` it is a declaration, whose types systems in any file can use:
 * finish it with `defineGame({ ...declaration, systems })`.
 */
export function defineGame<
  State extends object = None,
  Options extends object = None,
  Grids extends Record<string, Grid> = None,
  Events extends Payloads = None,
  Commands extends Payloads = None,
  Mode extends string = never,
  Action extends string = never,
  Axis extends string = never,
  Sound extends string = never,
>(
  written: Written<State, Options, Grids, Events, Commands, Mode, Action, Axis, Sound> &
    Rules<
      NoInfer<
        Inferred<
          OrNone<State>,
          OrNone<Options>,
          OrNone<Grids>,
          OrNone<Events>,
          OrNone<Commands>,
          Mode,
          Action,
          Axis,
          Sound
        >
      >
    >,
): Game<Inferred<State, Options, Grids, Events, Commands, Mode, Action, Axis, Sound>> {
  const game: Game = {
    ...DEFAULTS,
    ...written,
    systems: (written.systems ?? []).flat() as System[],
  };
  checkGame(game);
  return Object.freeze({ ...game, components: [...new Set(game.components)] }) as never;
}

function checkGame(game: Game): void {
  expectLike(game.id, '', 'id');
  for (const [field, value] of Object.entries(game)) {
    if (`${field}s` in game) throw new Error(`A game has "${field}s", not "${field}".`);
    if (value && field in DEFAULTS) expectLike(value, DEFAULTS[field as never], field);
  }
  game.components.forEach(expectComponent);
  expectWhole(game.tickRate, 1, 1000, 'tickRate');
  expectWhole(game.size?.width, 1, 65_536, 'size.width');
  expectWhole(game.size.height, 1, 65_536, 'size.height');
  if (game.players) {
    expectWhole(game.players.min, 1, MAX_PLAYERS, 'players.min');
    expectWhole(game.players.max, game.players.min, MAX_PLAYERS, 'players.max');
  }
  for (const mode of [...(game.pausedModes ?? []), ...Object.keys(game.onEnter ?? {})]) {
    expectName(mode, game.modes, 'mode');
  }
  for (const [name, example] of [...Object.entries<object>(game.events), ...Object.entries<object>(game.commands)]) {
    expectLike(example, {}, `The example of "${name}"`);
    if ('type' in example) throw new Error(`"${name}" cannot have a field "type", which holds its name. Try "kind".`);
  }
  for (const [index, system] of game.systems.entries()) {
    if (typeof system !== 'function') throw mustBe(`System #${index + 1}`, 'a function', system);
  }
}
