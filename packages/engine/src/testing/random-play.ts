import { createRandom, type Random } from '../math/random.ts';
import { lerp } from '../math/range.ts';
import type { Game } from '../simulation/game.ts';
import type { PlayerFrame } from '../simulation/input.ts';
import type { Command, Point, Types } from '../simulation/types.ts';
import type { World } from '../simulation/world.ts';
import { Position } from '../world/built-in.ts';
import type { Player } from './play.ts';

export interface RandomPlaySettings<T extends Types> {
  /** Of the player's own random stream. Default 0. */
  readonly seed?: number;
  /** Asked about twice a second for a command to send. Without it none is sent, as only you know which are valid. */
  readonly command?: (world: World<T>, random: Random) => Command<T> | undefined;
}

/** How often each thing happens, on average. */
const PER_SECOND = {
  press: 1,
  release: 2.5,
  steer: 2,
  aim: 2,
  leaveField: 0.1,
  click: 3,
  command: 2,
  join: 0.3,
  quit: 0.05,
};

/**
 * Makes a player for any game: it holds actions, steers axes, moves the pointer, clicks and sends commands. In a game with
 * `players` it plays every seat, and they join and leave.
 *
 * @example runUntil(simulation, ({ state }) => state.mode === 'lost', { play: randomPlay(game, { seed: 3 }) });
 */
export function randomPlay<T extends Types>(
  game: Game<T>,
  { seed = 0, command }: RandomPlaySettings<NoInfer<T>> = {},
): Player<T> {
  // Seeded through a draw, so that equal seeds do not give the player the game's own stream.
  const random = createRandom(createRandom(seed).int(0, 0xffffffff));
  const { players } = game;
  if (!players) return playSeat(game, random, command);
  const seats = Array.from({ length: players.max }, () => playSeat(game, random, command));
  return (world) => {
    let present = world.players.length;
    return {
      players: seats.map((play, seat): PlayerFrame<T> => {
        if (!world.players.includes(seat))
          return random.chance(PER_SECOND.join / game.tickRate) ? { joined: true } : {};
        if (present <= players.min || !random.chance(PER_SECOND.quit / game.tickRate)) return play(world);
        present--;
        return { left: true };
      }),
    };
  };
}

function playSeat<T extends Types>(
  game: Game<T>,
  random: Random,
  command: RandomPlaySettings<T>['command'],
): Player<T> {
  const happens = (what: keyof typeof PER_SECOND): boolean => random.chance(PER_SECOND[what] / game.tickRate);
  const anywhere = (): Point => ({ x: random.range(0, game.size.width), y: random.range(0, game.size.height) });
  const axes: Partial<Record<T['axis'], number>> = {};
  let held: T['action'][] = [];
  let pointer: Point | null = null;
  let goal = anywhere();

  const target = (world: World<T>): Point => {
    const entities = game.components.includes(Position) ? world.query(Position) : [];
    return entities.length > 0 && random.chance(0.6) ? world.get(random.pick(entities), Position) : goal;
  };

  return (world) => {
    const pressed = game.actions.filter((action) => !held.includes(action) && happens('press'));
    const released = held.filter(() => happens('release'));
    held = [...held.filter((action) => !released.includes(action)), ...pressed];
    for (const axis of game.axes) if (happens('steer')) axes[axis] = random.pick([-1, 0, 1, random.range(-1, 1)]);

    if (happens('aim')) goal = anywhere();
    if (happens('leaveField')) pointer = null;
    else if (pointer) pointer = { x: lerp(pointer.x, goal.x, 0.1), y: lerp(pointer.y, goal.y, 0.1) };
    const clicks = [];
    // One click in ten has a second on the same tick.
    for (let isDue = happens('click'); isDue; isDue = random.chance(0.1)) {
      pointer = target(world);
      clicks.push({ ...pointer, button: random.chance(0.85) ? 0 : random.int(1, 2), alpha: random.next() });
    }

    const chosen = happens('command') && command?.(world, random);
    return { pressed, held, released, axes: { ...axes }, pointer, clicks, commands: chosen ? [chosen] : [] };
  };
}
