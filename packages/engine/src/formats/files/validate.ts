import * as v from 'valibot';

export const finite = v.pipe(v.number(), v.finite());
export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(integer, v.minValue(0));

/** A key that stands for a feature which cannot be loaded. */
export function unsupported(message: string): v.GenericSchema<undefined> {
  return v.optional(v.never(message));
}

/** The checked value, or an error with the path to the first thing that is wrong in it. */
export function validate<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (path && issue.input === undefined) throw new Error(`${path} is missing`);
  throw new Error(path ? `${path}: ${issue.message}` : issue.message);
}
