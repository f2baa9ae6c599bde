import type { TypesOf, World } from '@skitter/engine';
import type { crittersDuel } from '@skitter/game';
import { type App, roomOf } from '@skitter/web';
import { playerName } from '../shell/room.tsx';

export type Duel = TypesOf<typeof crittersDuel>;

/** A player as the page shows them. */
export interface Duellist {
  readonly player: number;
  readonly name: string;
  readonly isMe: boolean;
  /** Their connection is lost, and their seat is being kept. */
  readonly isAway: boolean;
  readonly isStunned: boolean;
  readonly tool: number;
  readonly points: number;
  readonly roundsWon: number;
}

/** The seat that this page plays. A spectator has none, and nor has a replay. */
export function mySeat(app: App<Duel>): number | undefined {
  if (app.status === 'replaying') return undefined;
  const room = roomOf(app);
  return room ? (room.seat ?? undefined) : 0;
}

export const isInRound = ({ state }: World<Duel>): boolean => state.mode === 'scatter' || state.mode === 'playing';

export function duellistsOf(app: App<Duel>): Duellist[] {
  const { world } = app.simulation;
  return world.players.map((player) => {
    const { stunnedUntilTick, ...figures } = world.state.duellists[player];
    return {
      ...figures,
      player,
      name: playerName(app, player),
      isMe: player === mySeat(app),
      isAway: !!roomOf(app)?.members.some(({ seat, isConnected }) => seat === player && !isConnected),
      isStunned: isInRound(world) && !world.due(stunnedUntilTick),
    };
  });
}

export const meIn = (app: App<Duel>): Duellist | undefined => duellistsOf(app).find(({ isMe }) => isMe);
