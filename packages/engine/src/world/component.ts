import { expectName, named } from '../names.ts';

/** An entity's id: its index in every column. Ids start at 1 and are reused, so keep a {@link Ref} across ticks. */
export type Entity = number;

/** A stored reference to an entity. Once the entity is despawned, the reference stays dead. */
export type Ref = number & { readonly ref: unique symbol };

export const ARRAYS = {
  f32: Float32Array,
  f64: Float64Array,
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  ref: Float64Array,
};

/** How a field is stored. `ref` holds a {@link Ref}. */
export type FieldType = keyof typeof ARRAYS;
export type Schema = Readonly<Record<string, FieldType>>;
export type Column<F extends FieldType = FieldType> = InstanceType<(typeof ARRAYS)[F]>;
/** One typed array per field, indexed by entity. */
export type Columns<S extends Schema = Schema> = { readonly [K in keyof S]: Column<S[K]> };
export type Values<S extends Schema = Schema> = { [K in keyof S]: S[K] extends 'ref' ? Ref : number };

/** A component with values, ready for `world.spawn` or `world.add`. */
export interface Part {
  readonly of: Component;
  readonly values: Readonly<Record<string, number | undefined>>;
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

/** Describes a component. Omitted fields are 0 unless `defaults` says otherwise. A component with no fields is a tag. */
export function defineComponent<const S extends Schema = Record<never, never>>(
  name: string,
  schema: S = {} as S,
  defaults: Partial<Values<NoInfer<S>>> = {},
): Component<S> {
  for (const field in schema) expectName(schema[field], Object.keys(ARRAYS), `type for ${name}.${field}`);
  const component = (values: Partial<Values<S>> = {}): Part => {
    for (const field in values) if (!schema[field]) expectName(field, Object.keys(schema), `field of ${name}`);
    return { of: component as Component<S>, values };
  };
  return Object.freeze(
    Object.assign(named(name, component), { schema, defaults, not: { without: component } }),
  ) as never;
}
