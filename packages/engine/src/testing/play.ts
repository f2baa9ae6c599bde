import type { Recording } from '../history/recording.ts';
import { scalarsOf } from '../history/replay.ts';
import { expectWhole } from '../names.ts';
import type { Game } from '../simulation/game.ts';
import type { InputFrame } from '../simulation/input.ts';
import { createSimulation, type Simulation } from '../simulation/simulation.ts';
import type { AnyTypes, GameEvent, Types } from '../simulation/types.ts';
import type { Start, World } from '../simulation/world.ts';

/** Looks at the world, and chooses the input of the next tick. */
export type Player<T extends Types = AnyTypes> = (world: World<T>) => InputFrame<T>;

/** A run of a game, with someone to play it. */
export interface Script<T extends Types = AnyTypes> extends Start<T> {
  readonly capacity?: number;
  readonly ticks: number;
  readonly play: Player<T>;
}

export interface RunSettings<T extends Types> {
  /** Default: no input. */
  readonly play?: Player<T>;
  /** Default: ten minutes of the game's time. */
  readonly maxTicks?: number;
}

/** Steps until a condition holds, which may be at once, and gives the events on the way. Throws if it never does. */
export function runUntil<T extends Types>(
  simulation: Simulation<T>,
  condition: (world: World<T>) => unknown,
  { play, maxTicks = 600 * simulation.game.tickRate }: RunSettings<NoInfer<T>> = {},
): GameEvent<T>[] {
  expectWhole(maxTicks, 0, Number.MAX_SAFE_INTEGER, 'maxTicks');
  const { game, world } = simulation;
  const events: GameEvent<T>[] = [];
  for (let ticks = 0; !condition(world); ticks++) {
    if (ticks === maxTicks) {
      const situation = `${world.query().length} entities and the state ${JSON.stringify(scalarsOf(world.state))}`;
      throw new Error(
        `${game.id} did not reach \`${condition}\` in ${maxTicks} ticks. At tick ${world.tick} it has ${situation}.`,
      );
    }
    for (const event of simulation.step(play?.(world))) events.push(event);
  }
  return events;
}

/** Plays a script in a new simulation, and gives its recording. */
export function record<T extends Types>(game: Game<T>, { ticks, play, ...start }: Script<NoInfer<T>>): Recording<T> {
  expectWhole(ticks, 0, Number.MAX_SAFE_INTEGER, 'ticks');
  const simulation = createSimulation(game, start);
  const frames: InputFrame<T>[] = [];
  while (frames.length < ticks) {
    const frame = ask(play, simulation.world);
    frames.push(frame);
    simulation.step(frame);
  }
  return { ...start, frames };
}

/** A player's next frame, copied, as a player may reuse its objects or hand over the world's own. */
export const ask = <T extends Types>(play: Player<T>, world: World<T>): InputFrame<T> =>
  structuredClone(play(world) ?? {});
