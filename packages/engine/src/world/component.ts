import { expectName, named } from '../names.ts';
import { ARRAYS, type FieldType, limitsOf } from './fields.ts';
import type { Hint } from './hint.ts';
import { createPartMaker, type Part } from './part.ts';

/** An entity's id: its index in every column. Ids start at 1 and are reused, so keep a {@link Ref} across ticks. */
export type Entity = number;

/** A stored reference to an entity. Once the entity is despawned, the reference stays dead. */
export type Ref = number & { readonly ref: unique symbol };

export type Schema = Readonly<Record<string, FieldType>>;
export type Column<F extends FieldType = FieldType> = InstanceType<(typeof ARRAYS)[F]>;
/** One typed array per field, indexed by entity. */
export type Columns<S extends Schema = Schema> = { readonly [K in keyof S]: Column<S[K]> };
export type Values<S extends Schema = Schema> = { [K in keyof S]: S[K] extends 'ref' ? Ref : number };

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
  const makePart = createPartMaker({ name, fields, limits, defaults });
  makePart(defaults);
  return describe(name, schema, defaults, makePart);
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
