// A part is made for every component of every spawn, so it is one small object. Its first two values are properties: most
// components have no more, and an array for them would nearly double the cost.
import { expectName, mustBe } from '../names.ts';
import type { Component } from './component.ts';
import { fits, ID_LIMIT, type Limits } from './fields.ts';

/** A component with checked values, ready for `world.spawn`, `world.add` or `world.set`. */
export interface Part {
  /** The component's number, by which a world finds its store with no search. */
  readonly componentId: number;
  /** The values of the component's first and second fields. A field that was not given has none. */
  readonly first?: number;
  readonly second?: number;
  /** Every value, in the order of the fields. A part of one or two small numbers can do without it. */
  readonly all?: readonly (number | undefined)[];
  /** Only where one field packs several things, as `Tint`'s does: the bits of its old value that `world.set` leaves. */
  readonly keptBits?: number;
}

/** What a part gives for the field with this index. */
export const valueAt = (part: Part, index: number): number | undefined =>
  index === 0 ? part.first : index === 1 ? part.second : part.all?.[index];

/** The name of every component, by its id. Ids depend on the order in which modules load, so none is ever stored. */
export const componentNames: string[] = [];

export const newComponentId = (name: string): number => componentNames.push(name) - 1;

/** What a component's values are checked against. The lists are in the order of its fields. */
interface Rules {
  readonly name: string;
  readonly fields: readonly string[];
  readonly limits: readonly Limits[];
  readonly defaults: Component['defaults'];
}

/** Gives the function that checks an object of values and makes a part. */
export function createPartMaker(rules: Rules): (given?: object) => Part {
  const { fields, limits } = rules;
  const componentId = newComponentId(rules.name);
  const omitted = fields.map(() => undefined);
  const makeAnyPart = (given: object = {}): Part => {
    const all = listValues(rules, given, omitted.slice());
    return { componentId, first: all[0], second: all[1], all };
  };
  const [firstField, secondField] = fields;
  const { min, isWhole, wanted } = limits[0] ?? {};
  // A number that is large enough to be a reference must go in `all`, where a world looks for misplaced ones.
  const max = Math.min(limits[0]?.max, ID_LIMIT);
  // For up to two fields of one type. It leaves all that is unusual to `makeAnyPart`, and so is short enough for V8 to
  // inline several times in one spawn.
  const makeSmallPart = (given: object = {}): Part => {
    let first: number | undefined;
    let second: number | undefined;
    let isUsual = given?.constructor === Object;
    for (const field in given) {
      const value: number = given[field as never];
      if (field === firstField) first = value;
      else if (field === secondField) second = value;
      else isUsual = false;
      if (typeof value !== 'number' || !(value >= min && value <= max) || (isWhole && value !== (value | 0)))
        isUsual = false;
    }
    return isUsual ? { componentId, first, second } : makeAnyPart(given);
  };
  return limits.length <= 2 && limits.at(-1)?.wanted === wanted ? makeSmallPart : makeAnyPart;
}

/** Checks an object of values, and writes them into `values` in the order of the fields. */
function listValues(rules: Rules, given: object, values: (number | undefined)[]): (number | undefined)[] {
  const { name, fields, limits, defaults } = rules;
  if (!given || typeof given !== 'object') {
    throw new TypeError(`${name} takes an object, as in ${name}({ ${fields.join(', ')} }).`);
  }
  let found = 0;
  for (const field in given) {
    // Fields usually come in their declared order, which saves the search.
    const index = fields[found] === field ? found : fields.indexOf(field);
    if (index < 0) expectName(field, fields, `field of ${name}`);
    const value: unknown = given[field as never];
    // An optional argument may be passed on to a field with a default.
    const isRight = fits(value, limits[index]) || (value === undefined && defaults[field] !== undefined);
    if (!isRight) throw mustBe(`${name}.${field}`, limits[index].wanted, value);
    values[index] = value as number | undefined;
    found++;
  }
  if (found === fields.length || given.constructor === Object) return values;
  // `for...in` misses the getters of a class, so an instance is read by name.
  const present = fields.filter((field) => field in given);
  return listValues(rules, Object.fromEntries(present.map((field) => [field, given[field as never]])), values);
}
