/** The deepest nesting, and the most values, that stored data can have. */
const MAX_DEPTH = 64;
const MAX_VALUES = 4_000_000;

type Key = string | number;
type Path = readonly Key[];
type Container = Record<Key, unknown>;

/** What JSON loses of plain data, and a restore must put back. */
export interface Notes {
  /** The paths of the values that JSON lacks: NaN, the infinities, -0, undefined and holes. Stored files fix the name. */
  readonly oddities: [Path, string][];
  /** The paths of objects that are also somewhere else, each with its first path. */
  readonly aliases: [Path, Path][];
}

/** A path as a link to its parent, so that a path costs the same at any depth. The root has none. */
type Link = { readonly parent: Link; readonly key: Key } | undefined;

const pathOf = (link: Link): Path => (link ? [...pathOf(link.parent), link.key] : []);

export const pathText = ([root, ...keys]: Path): string =>
  root + keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');

export function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  // Another realm has its own Object and Array, so count the links of the chain instead of comparing with ours.
  const parent = prototype && Object.getPrototypeOf(prototype);
  return Array.isArray(value) ? Array.isArray(prototype) : prototype !== null && parent === null;
}

/** Checks that each field of `root` is plain data, and notes what JSON would lose. Throws with the path of anything else. */
export function inspectPlain(root: object): Notes {
  const notes: Notes = { oddities: [], aliases: [] };
  walk(root, notes);
  return notes;
}

function walk(root: object, notes?: Notes): void {
  const firstLinks = new Map<object, Link>();
  const parents: object[] = [];
  let values = 0;

  const refusal = (link: Link, problem: string): Error =>
    new TypeError(
      `${pathText(pathOf(link))} ${problem}. Only numbers, strings, booleans, arrays and plain objects can be stored.`,
    );
  const visitField = (holder: object, key: Key, parent: Link, isRepeat: boolean): void => {
    const value = (holder as Container)[key];
    if (++values > MAX_VALUES) throw refusal({ parent, key }, `is past the limit of ${MAX_VALUES} values`);
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
    if (Number.isFinite(value) && !Object.is(value, -0)) return;
    const link = { parent, key };
    if (value === undefined || typeof value === 'number') {
      notes?.oddities.push([pathOf(link), value === 0 ? '-0' : key in holder ? String(value) : 'hole']);
    } else if (typeof value === 'object') visitObject(value, link, isRepeat);
    else throw refusal(link, `is a ${typeof value}`);
  };
  const visitObject = (value: object, link: Link, isRepeat: boolean): void => {
    if (!isPlain(value)) {
      throw refusal(link, `is an instance of ${value.constructor?.name ?? 'no class, without a prototype'}`);
    }
    if (parents.includes(value)) throw refusal(link, 'contains itself');
    if (parents.length > MAX_DEPTH) throw refusal(link, `is nested more than ${MAX_DEPTH} deep`);
    const first = firstLinks.get(value);
    if (first && !isRepeat) notes?.aliases.push([pathOf(link), pathOf(first)]);
    else if (!first && notes) firstLinks.set(value, link);
    parents.push(value);
    if (Array.isArray(value)) for (let at = 0; at < value.length; at++) visitField(value, at, link, !!first);
    else {
      for (const key of Reflect.ownKeys(value)) {
        if (typeof key === 'symbol') throw refusal(link, `has the key ${String(key)}`);
        const { get, enumerable } = Object.getOwnPropertyDescriptor(value, key) as PropertyDescriptor;
        if (get || !enumerable) throw refusal({ parent: link, key }, get ? 'is a getter' : 'is not enumerable');
        visitField(value, key, link, !!first);
      }
    }
    parents.pop();
  };
  visitObject(root, undefined, false);
}

/** JSON that keeps the key of a property whose value is undefined. */
export const stringifyPlain = (root: object, { oddities }: Notes): string =>
  JSON.stringify(root, oddities.length ? (_, value) => value ?? null : undefined);

/** Puts back into parsed JSON what `inspectPlain` noted, and checks that the outcome could be stored again. */
export function mendPlain(root: object, { oddities, aliases }: Notes): void {
  const follow = (path: Path): unknown =>
    path.reduce<unknown>((parent, key) => {
      // Only data is enumerable: not an array's length, nor anything inherited.
      if (!{}.propertyIsEnumerable.call(parent, key)) throw new TypeError(`${pathText(path)} is missing`);
      return (parent as Container)[key];
    }, root);
  const locate = (path: Path): [Container, Key] => {
    follow(path);
    return [follow(path.slice(0, -1)) as Container, path[path.length - 1]];
  };
  for (const [path, text] of oddities) {
    const [holder, key] = locate(path);
    if (text === 'hole') delete holder[key];
    else holder[key] = text === 'undefined' ? undefined : Number(text);
  }
  for (const [path, first] of aliases) {
    const [holder, key] = locate(path);
    holder[key] = follow(first);
  }
  walk(root);
}
