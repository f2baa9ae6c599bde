import * as v from 'valibot';
import { within } from '../files/errors.ts';
import { resolveReference } from '../files/resolve.ts';
import { finite, integer, validate } from '../files/validate.ts';
import { type RawProperty, typedValue } from './syntax/schema.ts';
import type { TiledProperties, TiledValue } from './types.ts';

/** `url` is the file that holds the properties. */
export function buildProperties(properties: RawProperty[], url: string): TiledProperties {
  return Object.fromEntries(
    properties.map((property) => [property.name, within(`property "${property.name}"`, () => typed(property, url))]),
  );
}

function typed({ type = 'string', value }: { type?: string; value: unknown }, url: string): TiledValue {
  switch (type) {
    case 'string':
    case 'color':
      return validate(v.string(), value);
    case 'file': {
      const path = validate(v.string(), value);
      return path && resolveReference(url, path);
    }
    case 'int':
    case 'object':
      return validate(integer, value);
    case 'float':
      return validate(finite, value);
    case 'bool':
      return validate(v.boolean(), value);
    case 'list':
      return validate(v.array(typedValue), value).map((item) => typed(item, url));
    case 'class':
      validate(v.object({}), value);
      return member(value, url);
    default:
      throw new Error(`the type "${type}" is not supported`);
  }
}

/** Tiled's JSON gives no types for the members of a class, so they stay as written. */
function member(value: unknown, url: string): TiledValue {
  if (Array.isArray(value)) return value.map((item) => (v.is(typedValue, item) ? typed(item, url) : member(item, url)));
  if (typeof value !== 'object' || value === null) return validate(v.union([v.string(), finite, v.boolean()]), value);
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, member(inner, url)]));
}
