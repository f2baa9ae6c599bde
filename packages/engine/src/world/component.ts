import { expectName, mustBe, named } from '../names.ts';
import { ARRAYS, type FieldType, fits, type Limits, limitsOf } from './fields.ts';
import type { Hint } from './hint.ts';

/** An entity's id: its index in every column. Ids start at 1 and are reused, so keep a {@link Ref} across ticks. */
export type Entity = number;

/** A stored reference to an entity. Once the entity is despawned, the reference stays dead. */
export type Ref = number & { readonly ref: unique symbol };

export type Schema = Readonly<Record<string, FieldType>>;
export type Column<F extends FieldType = FieldType> = InstanceType<(typeof ARRAYS)[F]>;
/** One typed array per field, indexed by entity. */
export type Columns<S extends Schema = Schema> = { readonly [K in keyof S]: Column<S[K]> };
export type Values<S extends Schema = Schema> = { [K in keyof S]: S[K] extends 'ref' ? Ref : number };

/** A component with checked values, ready for `world.spawn`, `world.add` or `world.set`. */
export interface Part {
  readonly of: Component;
  /** In the order of the component's fields. A field that was not given is NaN, which no field accepts. */
  readonly values: readonly number[];
  /** Only where one field packs several things, as `Tint`'s does: the bits of its old value that `world.set` leaves. */
  readonly keptBits?: number;
}

/** A component, or its absence, in a query. */
export type Term = Component | { readonly without: Component };

type ValuesAdvice = 'Name the fields in one object, as in Position({ x: 1, y: 2 })';

type MakePart<S extends Schema> = {
  // A method's parameters are bivariant, which lets any component stand where `Component` is asked for.
  part(values?: Hint<ValuesAdvice> & Partial<Values<S>>): Part;
}['part'];

/** Describes data that many entities have. Call it to make a {@link Part}. */
export interface Component<S extends Schema = Schema> extends MakePart<S> {
  readonly name: string;
  readonly schema: S;
  readonly defaults: Readonly<Record<string, number | undefined>>;
  /** The query term for entities that lack this component. */
  readonly not: Term;
}

/** What `defineComponent` gives. */
export interface DefinedComponent<S extends Schema = Schema> extends Component<S> {
  /** No call fits this. It is here to give `Position(1, 2)` a better error than a count of arguments. */
  (values: Hint<ValuesAdvice>, ...more: [never, ...never[]]): Part;
}

/**
 * Describes a component. Omitted fields are 0 unless `defaults` says otherwise. A component with no fields is a tag.
 * Calling it throws for a value that its field cannot hold; a direct write to a column cannot be checked.
 *
 * @example
 * const Health = defineComponent('Health', { points: 'u8' }, { points: 3 });
 * world.spawn(Health({ points: 5 }));
 */
export function defineComponent<const S extends Schema = Record<never, never>>(
  name: string,
  schema: S = {} as S,
  defaults: Partial<Values<NoInfer<S>>> = {},
): DefinedComponent<S> {
  const fields = Object.keys(schema);
  const limits = fields.map((field) => {
    expectName(schema[field], Object.keys(ARRAYS), `type for ${name}.${field}`);
    return limitsOf(schema[field]);
  });
  const rules: Rules = { name, fields, limits, defaults, omitted: fields.map(() => Number.NaN) };
  listValues(rules, defaults);
  const makePart = (values: object = {}): Part => ({ of: component, values: listValues(rules, values) });
  const component: DefinedComponent<S> = describe(name, schema, defaults, makePart);
  return component;
}

/** Turns the function that makes a component's parts into the component. */
export function describe<S extends Schema>(
  name: string,
  schema: S,
  defaults: object,
  makePart: (values?: object) => Part,
): DefinedComponent<S> {
  return Object.freeze(Object.assign(named(name, makePart), { schema, defaults, not: { without: makePart } })) as never;
}

export function expectComponent(component: Component): void {
  if (!component?.schema) throw new TypeError('Name a component, as in Position: not called, and not in an array.');
}

/** What a component's values are checked against. The lists are in the order of its fields. */
interface Rules {
  readonly name: string;
  readonly fields: readonly string[];
  readonly limits: readonly Limits[];
  readonly defaults: Component['defaults'];
  /** All NaN. */
  readonly omitted: readonly number[];
}

/** Checks an object of values, and lists them as a `Part` does. */
function listValues(rules: Rules, given: object): number[] {
  const { name, fields, limits } = rules;
  if (!given || typeof given !== 'object') {
    throw new TypeError(`${name} takes an object, as in ${name}({ ${fields.join(', ')} }).`);
  }
  // Most components have at most two fields, and a literal makes a part a tenth quicker than a copy does.
  const values = fields.length > 2 ? rules.omitted.slice() : [Number.NaN, Number.NaN];
  let found = 0;
  for (const field in given) {
    // Fields usually come in their declared order, which saves the search.
    const index = fields[found] === field ? found : fields.indexOf(field);
    if (index < 0) expectName(field, fields, `field of ${name}`);
    const value: unknown = given[field as never];
    if (fits(value, limits[index])) values[index] = value;
    else refuse(rules, index, value);
    found++;
  }
  return found === fields.length || given.constructor === Object ? values : listInstance(rules, given);
}

/** `for...in` misses the getters of a class, so an instance is read by name. */
function listInstance(rules: Rules, given: object): number[] {
  const present = rules.fields.filter((field) => field in given);
  return listValues(rules, Object.fromEntries(present.map((field) => [field, given[field as never]])));
}

/** Throws for a value that does not fit, except that an optional argument may be passed on to a field with a default. */
function refuse({ name, fields, limits, defaults }: Rules, index: number, value: unknown): void {
  if (value === undefined && defaults[fields[index]] !== undefined) return;
  throw mustBe(`${name}.${fields[index]}`, limits[index].wanted, value);
}
