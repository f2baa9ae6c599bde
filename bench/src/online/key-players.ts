import { createRandom, createRunner, defineGame, type Game, type PlayerFrame, type Runner } from '@skitter/engine';
import { joinRoom, type RoomClient, type RoomSettings } from '@skitter/engine/online';

const DIRECTIONS = ['left', 'right', 'up', 'down'];
const CHANGES_PER_SECOND = 5;

/** Gives each tick's input of a player who presses or lets go of a direction five times a second. */
export function createKeyPlayer(seed: number): () => PlayerFrame {
  const random = createRandom(seed);
  let held: string[] = [];
  return () => {
    if (!random.chance(CHANGES_PER_SECOND / 60)) return { held };
    const key = held.length === 2 ? held[0] : random.pick(DIRECTIONS);
    const wasHeld = held.includes(key);
    held = wasHeld ? held.filter((other) => other !== key) : [...held, key];
    return { held, [wasHeld ? 'released' : 'pressed']: [key] };
  };
}

export interface Player {
  readonly runner: Runner;
  readonly client: RoomClient;
}

export function joinOnKeys(game: Game, seed: number, settings: RoomSettings): Player {
  const runner = createRunner(game, { input: { take: createKeyPlayer(seed) } });
  return { runner, client: joinRoom(runner, { build: null, ...settings }) };
}

/** A player who sends real input but runs none of the rules, and so takes no CPU from the client that is measured. */
export function joinWithoutRules(game: Game, seed: number, settings: RoomSettings): Player {
  const { id, size, version, players, actions, axes, commands, options } = game;
  const hollow = defineGame({ id, size, version, players, actions, axes, commands, options });
  const transport: RoomSettings['transport'] = (code, events) => {
    const link = settings.transport(code, {
      ...events,
      message: (data) => data !== '{"type":"sendSnapshot"}' && events.message(data),
    });
    // Its hashes are those of an empty world, so they are not reported.
    const send = (data: string | Uint8Array): void => link.send(`${data}`.replace(/,"confirmed":\{.*?\}/, ''));
    return { send, close: link.close };
  };
  return joinOnKeys(hollow as Game, seed, { ...settings, transport });
}

export function advanceAll(players: readonly Player[], elapsedMs: number): void {
  for (const { runner, client } of players) {
    runner.advance(elapsedMs);
    runner.takeFrame();
    if (client.ending) throw new Error(client.ending.message);
  }
}

/** Runs players on the real clock until the returned function is called, which throws if one lost its room. */
export function playInRealTime(players: readonly Player[]): () => void {
  let lastMs = performance.now();
  let failure: unknown;
  const timer = setInterval(() => {
    const nowMs = performance.now();
    try {
      advanceAll(players, nowMs - lastMs);
    } catch (error) {
      failure ??= error;
    }
    lastMs = nowMs;
  }, 16);
  return () => {
    clearInterval(timer);
    for (const { client } of players) client.leave();
    if (failure) throw failure;
  };
}
