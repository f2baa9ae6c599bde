import type { Recording } from '../history/recording.ts';
import { hash } from '../history/snapshot.ts';
import { createRandom } from '../math/random.ts';
import { expectWhole } from '../names.ts';
import { joinRoom } from '../online/client/join-room.ts';
import type { RoomClient } from '../online/client/types.ts';
import { createRunner } from '../runner/runner.ts';
import type { Runner } from '../runner/types.ts';
import type { Game } from '../simulation/game.ts';
import type { PlayerFrame } from '../simulation/input.ts';
import { createSimulation } from '../simulation/simulation.ts';
import type { Types } from '../simulation/types.ts';
import type { World } from '../simulation/world.ts';
import { createNetwork, type Line } from './network.ts';
import { randomPlay } from './random-play.ts';

export interface OnlineCheck<T extends Types> {
  /** Of the game and of the network. Default 0. */
  readonly seed?: number;
  readonly options?: Partial<T['options']>;
  /** Default: the game's `players.max`. Those beyond `players.min` join late. */
  readonly players?: number;
  /** Default 10. */
  readonly seconds?: number;
  /** Default 150 and 40. */
  readonly roundTripMs?: number;
  readonly jitterMs?: number;
  /** How often each player's connection stalls or breaks. Default 12. */
  readonly troublesPerMinute?: number;
  /** Chooses a player's input from the world as that player sees it. Default: random play. */
  play?(world: World<T>, player: number): PlayerFrame<T>;
}

interface Seat {
  readonly line: Line;
  readonly runner: Runner;
  readonly client: RoomClient;
  /** Each hash that the client confirmed, by tick. */
  readonly hashes: Map<number, string>;
}

const FRAME_MS = 1000 / 60;
const LONGEST_STALL_MS = 1500;
/** After the play, the network behaves for this long, so that everybody can catch up. */
const SETTLE_SECONDS = 4;

/**
 * Plays a game through a simulated relay and a bad network, with delay, stalls, broken connections and late joins. Throws
 * unless every hash that each player confirmed equals that of an offline run of the match. Gives the match's recording.
 *
 * @example test('plays online', () => void checkOnline(duel, { players: 2, seconds: 20 }));
 */
export function checkOnline<T extends Types>(game: Game<T>, check?: OnlineCheck<NoInfer<T>>): Recording<T>;
export function checkOnline(game: Game, check: OnlineCheck<Types> = {}): Recording {
  const { min = 1, max = 1 } = game.players ?? {};
  const {
    seed = 0,
    options,
    players = max,
    seconds = 10,
    roundTripMs = 150,
    jitterMs = 40,
    troublesPerMinute = 12,
  } = check;
  expectWhole(players, min, max, 'players');
  const network = createNetwork({ seed });
  const random = createRandom(seed);
  const seats: Seat[] = [];

  const join = (): void => {
    const line = network.createLine({ roundTripMs, jitterMs });
    const play = check.play ?? randomPlay({ ...game, players: undefined }, { seed: random.int(0, 1e9) });
    const take = (): PlayerFrame =>
      client.seat === null || !client.match ? {} : play(runner.simulation.world, client.seat);
    const runner: Runner = createRunner(game, { seed, options, input: { take } });
    const client: RoomClient = joinRoom(runner, {
      transport: line.transport,
      code: seats[0]?.client.code,
      now: network.now,
    });
    seats.push({ line, runner, client, hashes: new Map() });
  };
  join();
  for (let frame = 0; frame < (seconds + SETTLE_SECONDS) * 60; frame++) {
    const progress = frame / (seconds * 60);
    // Late joiners come at even steps through the play.
    const wanted = min + Math.min(players - min, Math.floor(progress * (players - min + 1)));
    if (seats.length < wanted && seats[0].client.code) join();
    network.advance(FRAME_MS);
    for (const { line, runner, client, hashes } of seats) {
      runner.advance(FRAME_MS);
      runner.takeFrame();
      if (client.ending) throw new Error(`A player of ${game.id} lost the room: ${client.ending.message}`);
      if (client.confirmed) hashes.set(client.confirmed.tick, client.confirmed.hash);
      if (progress >= 1 || !client.match || !random.chance(troublesPerMinute / 3600)) continue;
      if (random.chance(0.3)) line.cut();
      else line.stall(random.range(0, LONGEST_STALL_MS), random.pick(['up', 'down', undefined]));
    }
  }
  return compareOffline(game, seats);
}

function compareOffline(game: Game, seats: readonly Seat[]): Recording {
  const [recording] = seats.map(({ client }) => client.recording).sort((a, b) => b.frames.length - a.frames.length);
  if (seats.some(({ hashes }) => hashes.size === 0)) throw new Error('A player confirmed nothing. Try less delay.');
  const simulation = createSimulation(game, recording);
  for (const frame of recording.frames) {
    simulation.step(frame);
    const { tick } = simulation.world;
    const reporters = seats.filter(({ hashes }) => hashes.has(tick));
    const expected = reporters.length > 0 && hash(simulation);
    const stray = reporters.find(({ hashes }) => hashes.get(tick) !== expected);
    if (!stray) continue;
    throw new Error(
      `Online, player ${stray.client.seat} of ${game.id} had another state at tick ${tick} than an offline run of the same input. The rules keep state outside the world; checkRestore finds where.`,
    );
  }
  return recording;
}
