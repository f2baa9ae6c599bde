import * as v from 'valibot';
import { MAX_PLAYERS } from '../../simulation/game.ts';

const whole = (min = 0, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const Finite = v.pipe(v.number(), v.finite());
const Text = v.pipe(v.string(), v.maxLength(256));
const Hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
const Names = v.array(Text);
const Point = { x: Finite, y: Finite };

/** The shape of any game's input. Whether its names are declared is for the clients to say. */
const Frame = v.partial(
  v.strictObject({
    pressed: Names,
    held: Names,
    released: Names,
    axes: v.record(Text, Finite),
    pointer: v.strictObject(Point),
    clicks: v.array(v.strictObject({ ...Point, button: Finite, alpha: Finite })),
    commands: v.array(v.looseObject({ type: Text })),
  }),
);

const Hello = v.strictObject({
  type: v.literal('hello'),
  protocol: whole(),
  game: v.strictObject({
    id: Text,
    version: Finite,
    build: v.nullable(Text),
    tickRate: whole(1, 1000),
    minPlayers: whole(1, MAX_PLAYERS),
    maxPlayers: whole(1, MAX_PLAYERS),
  }),
  name: Text,
  isSpectator: v.boolean(),
  /** The room to join. Without it, a new room is opened for `start`. */
  code: v.optional(Text),
  start: v.optional(v.strictObject({ seed: whole(), options: v.record(v.string(), v.unknown()) })),
  /** From an earlier welcome, to get the same seat back. */
  token: v.optional(Text),
  /** How much of the log the client still has. */
  has: v.optional(v.strictObject({ match: whole(), tick: whole() })),
});

export const ClientMessage = v.variant('type', [
  // The seat is the connection's, so no message can name another.
  v.strictObject({ type: v.literal('input'), match: whole(), tick: whole(), serial: whole(1), frame: Frame }),
  v.strictObject({
    type: v.literal('ping'),
    sentMs: Finite,
    roundTripMs: whole(),
    confirmed: v.optional(v.strictObject({ match: whole(), tick: whole(), hash: Hash })),
  }),
  Hello,
  v.strictObject({ type: v.literal('rename'), name: Text }),
  v.strictObject({ type: v.picklist(['rematch', 'leave', 'closing', 'needSnapshot']) }),
  // Its bytes follow, in as many binary messages as it takes.
  v.strictObject({ type: v.literal('snapshot'), match: whole(), tick: whole(), hash: Hash, bytes: whole(1) }),
]);

export type ClientMessage = v.InferOutput<typeof ClientMessage>;
export type Hello = v.InferOutput<typeof Hello>;
export type MessageOf<Type> = Extract<ClientMessage, { type: Type }>;
