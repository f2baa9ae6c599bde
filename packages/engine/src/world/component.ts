import { expectName, named } from '../names.ts';
import { ARRAYS, type FieldType, fits, limitsOf, misfit } from './fields.ts';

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
  /** Where one field packs several things, as `Tint`'s does: the bits of its old value that `world.set` leaves. */
  readonly keptBits?: number;
}

/** A component, or its absence, in a query. */
export type Term = Component | { readonly without: Component };

/** Describes data that many entities have. Call it to make a {@link Part}. */
export type Component<S extends Schema = Schema> = {
  // A method's parameters are bivariant, which lets any component stand where `Component` is asked for.
  part(values?: Partial<Values<S>>): Part;
}['part'] & {
  readonly name: string;
  readonly schema: S;
  readonly defaults: Readonly<Record<string, number | undefined>>;
  /** The query term for entities that lack this component. */
  readonly not: Term;
};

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
): Component<S> {
  const checkValues = createChecker(name, schema, defaults);
  checkValues(defaults);
  const component: Component<S> = describe(name, schema, defaults, (values = {}) => ({
    of: component,
    values: checkValues(values),
  }));
  return component;
}

/** Turns the function that makes a component's parts into the component. */
export function describe<S extends Schema>(
  name: string,
  schema: S,
  defaults: object,
  makePart: (values?: object) => Part,
): Component<S> {
  return Object.freeze(Object.assign(named(name, makePart), { schema, defaults, not: { without: makePart } })) as never;
}

/** Makes the function that checks an object of values, and lists them as a `Part` does. */
function createChecker(name: string, schema: Schema, defaults: Component['defaults']): (given: object) => number[] {
  const fields = Object.keys(schema);
  const limits = fields.map((field) => {
    expectName(schema[field], Object.keys(ARRAYS), `type for ${name}.${field}`);
    return limitsOf(schema[field]);
  });
  const omitted = fields.map(() => Number.NaN);
  const read = (value: unknown, index: number): number => {
    if (fits(value, limits[index])) return value;
    // An optional argument can be passed on to a field that declares a default. Elsewhere undefined is a slip.
    if (value === undefined && defaults[fields[index]] !== undefined) return Number.NaN;
    throw misfit(value, limits[index], `${name}.${fields[index]}`);
  };
  return (given) => {
    if (!given || typeof given !== 'object') {
      throw new TypeError(`${name} takes an object, as in ${name}({ ${fields.join(', ')} }), not ${given}.`);
    }
    const values = omitted.slice();
    let found = 0;
    for (const field in given) {
      // Fields usually come in their declared order, which saves the search.
      const index = fields[found] === field ? found : fields.indexOf(field);
      if (index < 0) expectName(field, fields, `field of ${name}`);
      values[index] = read(given[field as never], index);
      found++;
    }
    if (found === fields.length || given.constructor === Object) return values;
    // `for...in` misses the getters of a class.
    return fields.map((field, index) => (field in given ? read(given[field as never], index) : Number.NaN));
  };
}
