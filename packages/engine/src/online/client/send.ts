// What a client says to the relay.
import { digest, digestText } from '../../history/digest.ts';
import { layoutOf } from '../../history/snapshot-format.ts';
import { encodeText } from '../../history/text.ts';
import type { Game } from '../../simulation/game.ts';
import type { QueuedInput } from '../input-queue.ts';
import { PROTOCOL_VERSION, RELAY_LIMITS } from '../protocol.ts';
import type { ClientMessage } from '../relay/schema.ts';
import { expectAnswer, transmit } from './connection.ts';
import { snapshotOf } from './snapshots.ts';
import type { ClientMatch, ClientState } from './types.ts';

const PING_EVERY_MS = 250;
/** A snapshot goes up one piece on each update, so that the player's own input is never stuck behind much of it. */
const PIECE_BYTES = 32 * 1024;

export function send({ connection, isInRoom }: ClientState, message: ClientMessage): void {
  if (isInRoom || message.type === 'hello') transmit(connection, JSON.stringify(message));
}

/** Sixteen hexadecimal digits that stand for a text, such as a game's source. */
function hashText(text: string): string {
  const encoded = encodeText(text);
  const bytes = new Uint8Array(Math.ceil(encoded.length / 4) * 4);
  bytes.set(encoded);
  return digestText(digest(bytes));
}

const sourceOf = (game: Game): string =>
  layoutOf(game) + JSON.stringify(game, (_, value) => (typeof value === 'function' ? `${value}` : value));

/** A name longer than this is cut by the relay anyway. */
export const shortName = (name: string): string => name.slice(0, RELAY_LIMITS.nameCharacters * 4);

export function sendHello(client: ClientState): void {
  const { settings, match, code, token } = client;
  const { game, world } = client.runner.simulation;
  const { id, version, tickRate, players: { min, max } = { min: 1, max: 1 } } = game;
  const build = settings.build === null ? null : hashText(sourceOf(game) + (settings.build ?? ''));
  send(client, {
    type: 'hello',
    protocol: PROTOCOL_VERSION,
    game: { id, version, build, tickRate, minPlayers: min, maxPlayers: max },
    name: shortName(client.name),
    isSpectator: !!settings.isSpectator,
    ...(code === undefined
      ? { start: { seed: world.seed, options: { ...world.options, ...settings.options } } }
      : { code, token }),
    has: match && { match: match.number, tick: match.rollback.input.unbroken },
  });
}

export const sendInput = (client: ClientState, match: ClientMatch, input: QueuedInput): void =>
  send(client, { type: 'input', match: match.number, ...input } as ClientMessage);

/** A ping measures the delay, shows that the player is still there, and carries the latest hash. */
export function pingIfDue(client: ClientState): void {
  const { connection, match } = client;
  const nowMs = connection.now();
  if (!client.isInRoom || nowMs < client.pingDueMs) return;
  client.pingDueMs = nowMs + PING_EVERY_MS;
  const milestone = match?.rollback.milestone;
  const isNews = match && milestone && milestone.tick > match.reportedTick;
  if (isNews) match.reportedTick = milestone.tick;
  send(client, {
    type: 'ping',
    sentMs: Math.round(nowMs),
    roundTripMs: Math.round(Math.max(0, match?.sync.roundTripMs ?? 0)),
    confirmed: isNews ? { match: match.number, tick: milestone.tick, hash: milestone.hash } : undefined,
  });
  expectAnswer(connection);
}

export function continueUpload(client: ClientState, match: ClientMatch): void {
  const { upload } = client;
  const { milestone } = match.rollback;
  if (upload && !upload.rest && milestone && !match.isCatchingUp) {
    const bytes = snapshotOf(match.rollback, milestone);
    if (bytes.length > RELAY_LIMITS.snapshotBytes) client.upload = undefined;
    else
      send(client, {
        type: 'snapshot',
        match: match.number,
        tick: milestone.tick,
        hash: milestone.hash,
        bytes: bytes.length,
      });
    upload.rest = bytes;
  } else if (upload?.rest) {
    transmit(client.connection, upload.rest.subarray(0, PIECE_BYTES));
    upload.rest = upload.rest.subarray(PIECE_BYTES);
    if (upload.rest.length === 0) client.upload = undefined;
  }
}
