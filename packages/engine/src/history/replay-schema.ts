import * as v from 'valibot';
import { MAX_PLAYERS } from '../simulation/game.ts';
import { check } from './check.ts';
import { MAX_ORDER } from './packed-column.ts';
import { REPLAY_LIMITS } from './recording.ts';

const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max, `it is past the limit of ${max}`));
const list = <Item extends v.GenericSchema>(item: Item, max: number = REPLAY_LIMITS.itemsPerFrame) =>
  v.pipe(v.array(item), v.maxLength(max, `it is past the limit of ${max} items`));

const AnyNumber = v.union([v.number(), v.nan()]);
const Hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
const Names = list(v.string());
const Point = { x: AnyNumber, y: AnyNumber };

const Frame = v.partial(
  v.strictObject({
    joined: v.boolean(),
    left: v.boolean(),
    pressed: Names,
    held: Names,
    released: Names,
    commands: list(v.looseObject({ type: v.string() })),
    axes: v.record(v.string(), v.optional(AnyNumber)),
    pointer: v.nullable(v.object(Point)),
    clicks: list(v.object({ ...Point, button: v.optional(AnyNumber), alpha: v.optional(AnyNumber) })),
  }),
);

const pattern = { fixed: Frame, axes: Names, pointer: v.boolean(), clicks: whole(0, REPLAY_LIMITS.itemsPerFrame) };

const Description = v.strictObject({
  game: v.string(),
  version: v.number(),
  tickRate: whole(1, 1000),
  seed: whole(0, Number.MAX_SAFE_INTEGER),
  options: v.record(v.string(), v.unknown()),
  capacity: whole(1, REPLAY_LIMITS.capacity),
  players: v.optional(v.union([whole(1, MAX_PLAYERS), list(whole(0, MAX_PLAYERS - 1), MAX_PLAYERS)])),
  mode: v.optional(v.string()),
  hashEveryTicks: whole(1, REPLAY_LIMITS.ticks),
  hashes: v.array(Hash),
  result: v.strictObject({
    tick: whole(0, REPLAY_LIMITS.ticks),
    hash: Hash,
    state: v.record(v.string(), v.nullable(v.union([AnyNumber, v.boolean(), v.string()]))),
    error: v.optional(v.string()),
  }),
  patterns: v.array(v.object({ ...pattern, players: v.optional(list(v.object(pattern), MAX_PLAYERS)) })),
  columns: list(
    v.object({
      name: v.string(),
      count: whole(0, REPLAY_LIMITS.numbers),
      order: whole(0, MAX_ORDER),
      planeBytes: list(whole(0, REPLAY_LIMITS.fileBytes), 4),
    }),
  ),
});

/** Everything in a replay file but the numbers of its frames. */
export type Description = v.InferOutput<typeof Description>;

/** Holds the writer and the reader to the same rules, so that whatever is saved can be opened. */
export function checkDescription(given: unknown): asserts given is Description {
  const { issues } = v.safeParse(Description, given, { abortEarly: true });
  check(!issues, `its ${(issues && v.getDotPath(issues[0])) ?? 'description'} is wrong: ${issues?.[0].message}`);
  const { columns, hashes, hashEveryTicks, result } = given as Description;
  const numbers = columns.reduce((total, { count }) => total + count, 0);
  check(numbers <= REPLAY_LIMITS.numbers, `its inputs are past the limit of ${REPLAY_LIMITS.numbers} numbers`);
  check(new Set(columns.map(({ name }) => name)).size === columns.length, 'it has a column twice');
  check(columns[0]?.name === 'pattern' && columns[0].count === result.tick, 'its result is not at its last tick');
  check(hashes.length === Math.ceil(result.tick / hashEveryTicks), 'its hashes do not cover its ticks');
}
