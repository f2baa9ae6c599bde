/** The deepest nesting, and the most values, that stored data can have. */
const MAX_DEPTH = 64;
const MAX_VALUES = 4_000_000;

type Path = readonly (string | number)[];
type Container = Record<string | number, unknown>;

/** What JSON loses of plain data, and a restore must put back. */
export interface Notes {
  /** The places of NaN, the infinities, -0 and undefined. */
  readonly oddities: [Path, string][];
  /** The places of objects that are also somewhere else, each with its first place. */
  readonly aliases: [Path, Path][];
}

const pathText = ([root, ...keys]: Path): string =>
  root + keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  // Another realm has its own Object and Array, so count the links of the chain instead of comparing with ours.
  const parent = prototype && Object.getPrototypeOf(prototype);
  return Array.isArray(value) ? Array.isArray(prototype) : prototype !== null && parent === null;
}

/** Checks that each field of `root` is plain data, and notes what JSON would lose. Throws with the path of anything else. */
export function inspectPlain(root: object): Notes {
  const notes: Notes = { oddities: [], aliases: [] };
  const firstPlaces = new Map<object, Path>();
  const path: (string | number)[] = [];
  const parents: object[] = [];
  let values = 0;

  const refusal = (problem: string): Error =>
    new TypeError(
      `${pathText(path)} ${problem}. Only numbers, strings, booleans, arrays and plain objects can be stored.`,
    );
  const visit = (value: unknown, isRepeat: boolean): void => {
    if (++values > MAX_VALUES) throw refusal(`is past the limit of ${MAX_VALUES} values`);
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
    if (value === undefined || typeof value === 'number') {
      if (Object.is(value, -0)) notes.oddities.push([[...path], '-0']);
      else if (!Number.isFinite(value)) notes.oddities.push([[...path], String(value)]);
      return;
    }
    if (typeof value !== 'object') throw refusal(`is a ${typeof value}`);
    if (!isPlain(value))
      throw refusal(`is an instance of ${value.constructor?.name ?? 'no class, without a prototype'}`);
    if (parents.includes(value)) throw refusal('contains itself');
    if (path.length > MAX_DEPTH) throw refusal(`is nested more than ${MAX_DEPTH} deep`);
    const firstPlace = firstPlaces.get(value);
    if (!firstPlace) firstPlaces.set(value, [...path]);
    else if (!isRepeat) notes.aliases.push([[...path], firstPlace]);
    parents.push(value);
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      path.push(key);
      visit((value as Container)[key], firstPlace !== undefined);
      path.pop();
    }
    parents.pop();
  };
  visit(root, false);
  return notes;
}

/** JSON that keeps the place of a property whose value is undefined. */
export const stringifyPlain = (root: object, { oddities }: Notes): string =>
  JSON.stringify(root, oddities.length ? (_, value) => value ?? null : undefined);

/** Puts back into parsed JSON what `inspectPlain` noted. */
export function mendPlain(root: object, { oddities, aliases }: Notes): void {
  const follow = (path: Path): Container =>
    path.reduce((parent, key) => {
      if (!Object.hasOwn(parent, key)) throw new TypeError(`${pathText(path)} is missing`);
      return parent[key] as Container;
    }, root as Container);
  const put = (path: Path, value: unknown): void => {
    follow(path);
    follow(path.slice(0, -1))[path[path.length - 1]] = value;
  };
  for (const [path, text] of oddities) put(path, text === 'undefined' ? undefined : Number(text));
  for (const [path, firstPlace] of aliases) put(path, follow(firstPlace));
}
