import { parseJson } from '@skitter/engine/json';
import * as v from 'valibot';

export const MOODS = ['happy', 'angry', 'sad', 'jokey'] as const;
export type Mood = (typeof MOODS)[number];

/** Stands for the player's name in a compliment. */
export const NAME_MARKER = '{name}';

/** What the pet says and eats. */
export interface PetData {
  readonly phrases: readonly { readonly mood: Mood; readonly sentence: string }[];
  readonly compliments: readonly string[];
  readonly foods: readonly { readonly name: string; readonly points: number; readonly poisonChance: number }[];
}

const MAX_FILE_CHARACTERS = 1_000_000;
const MAX_FOOD_POINTS = 1000;
const MAX_SHOWN_CHARACTERS = 60;

const shown = (text: string): string =>
  text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}…` : text;

const mustBe =
  (what: string) =>
  ({ input, received }: v.BaseIssue<unknown>): string =>
    `must be ${what}, not ${shown(typeof input === 'string' ? JSON.stringify(input) : received)}`;

function fields<Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema<unknown, unknown> {
  const names = Object.keys(entries).join(', ');
  return v.strictObject(entries, (issue) => {
    if (issue.expected === 'Object') return mustBe(`an object with ${names}`)(issue);
    return issue.expected === 'never' ? `is not one of ${names}` : 'is missing';
  });
}

function list(entry: v.GenericSchema): v.GenericSchema {
  return v.pipe(v.array(entry, mustBe('a list')), v.nonEmpty('needs at least one entry'));
}

function between(min: number, max: number): v.GenericSchema<number> {
  const message = mustBe(`a number from ${min} to ${max}`);
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

function schema(): v.GenericSchema {
  const text = v.pipe(v.string(mustBe('text in quotes')), v.regex(/\S/, 'is empty'));
  const mood = v.picklist(MOODS, mustBe(`one of ${MOODS.join(', ')}`));
  const points = v.pipe(between(1, MAX_FOOD_POINTS), v.integer(mustBe('a whole number')));
  return fields({
    phrases: list(fields({ mood, sentence: text })),
    compliments: list(v.pipe(text, v.includes(NAME_MARKER, `needs ${NAME_MARKER} where the name goes`))),
    foods: list(fields({ name: text, points, poisonChance: between(0, 1) })),
  });
}

/** One step of the way to a problem: a field, or an entry by its number and its own words. */
function placeOf({ key, value }: v.IssuePathItem): string {
  if (typeof key !== 'number') return shown(String(key));
  const { name, sentence } = Object(value);
  const words = [value, name, sentence].find((found) => typeof found === 'string' && found.trim());
  return `entry ${key + 1}${words ? ` ("${shown(words)}")` : ''}`;
}

/** Gives back sound data, or throws a message that names the first bad entry and its problem. */
export function checkPetData(data: unknown): PetData {
  const { issues, output } = v.safeParse(schema(), data, { abortEarly: true });
  if (issues) throw new Error(`${issues[0].path?.map(placeOf).join(', ') ?? 'The data'} ${issues[0].message}.`);
  const checked = output as PetData;
  for (const mood of MOODS) {
    const sentences = checked.phrases.filter((phrase) => phrase.mood === mood).map(({ sentence }) => sentence);
    if (new Set(sentences).size < 2) throw new Error(`phrases needs at least two different ${mood} sentences.`);
  }
  return checked;
}

/** Stray spaces, and the case of a mood, mean nothing. Sound data is three levels deep, so deeper values are left to the check. */
function tidy(value: unknown, key = '', depth = 0): unknown {
  if (typeof value === 'string') return key === 'mood' ? value.trim().toLowerCase() : value.trim();
  if (typeof value !== 'object' || value === null || depth === 3) return value;
  if (Array.isArray(value)) return value.map((entry) => tidy(entry, '', depth + 1));
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, tidy(part, name, depth + 1)]));
}

/** Reads the text of a data file. Throws a message for its owner. */
export function parsePetData(text: string): PetData {
  if (text.length > MAX_FILE_CHARACTERS) throw new Error('The file is longer than the limit of 1,000,000 characters.');
  // Bytes that are not UTF-8 have been decoded as replacement characters.
  if (text.includes('\ufffd') || text.includes('\0')) throw new Error('The file is not UTF-8 text. Save it as UTF-8.');
  if (!text.trim()) throw new Error('The file is empty.');
  let data: unknown;
  try {
    data = parseJson(text);
  } catch (cause) {
    throw new Error(`The file is ${(cause as Error).message}.`, { cause });
  }
  return checkPetData(tidy(data));
}
