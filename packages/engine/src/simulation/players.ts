import { expectWhole } from '../names.ts';
import type { Declaration, Game } from './game.ts';
import type { InputFrame, PlayerFrame } from './input.ts';
import { CORE, type OpenWorld, type Start } from './world.ts';

export const seatCount = (game: Declaration): number => game.players?.max ?? 1;

/** The seats that a run starts with, one bit for each. */
export function startingSeats(game: Declaration, players: Start['players'] = game.players?.min ?? 1): number {
  if (typeof players !== 'object') {
    expectWhole(players, game.players?.min ?? 1, seatCount(game), 'players');
    return (1 << players) - 1;
  }
  for (const seat of players) expectWhole(seat, 0, seatCount(game) - 1, 'A seat');
  return players.reduce((seats, seat) => seats | (1 << seat), 0);
}

/** Whether a player's frame holds anything that they did. */
const isActive = ({ pressed, held, clicks, commands }: PlayerFrame): boolean =>
  [pressed, held, clicks, commands].some((list) => list?.length);

/** Gives each seat its part of a frame. Throws where input would be lost: it has no seat, or nobody is in that seat. */
export function framesBySeat(world: OpenWorld, frame: InputFrame): readonly PlayerFrame[] {
  if (!frame.players && !world.game.players) return [frame];
  const { players = [], ...first } = frame;
  expectWhole(players.length, 0, seatCount(world.game), 'The number of players in a frame');
  if (frame.players && Object.keys(first).length) throw new Error('Put all of the input inside "players".');
  return Array.from({ length: seatCount(world.game) }, (_, seat) => {
    const part: PlayerFrame = (seat || frame.players ? players[seat] : first) ?? {};
    if (world[CORE].seats & (1 << seat) || part.joined) return part;
    if (isActive(part)) throw new Error(`Player ${seat} has input but has not joined. Give that frame joined: true.`);
    return {};
  });
}

/** Lets players leave and join as their frames say. With both on one tick, a newcomer takes over the seat. */
export function changeSeats(world: OpenWorld, game: Game, frames: readonly PlayerFrame[]): void {
  const core = world[CORE];
  for (const [seat, { joined, left }] of frames.entries()) {
    const bit = 1 << seat;
    if (left && core.seats & bit) {
      core.seats &= ~bit;
      game.onLeave?.(world, seat);
    }
    if (joined && !(core.seats & bit)) {
      core.seats |= bit;
      game.onJoin?.(world, seat);
    }
  }
}
