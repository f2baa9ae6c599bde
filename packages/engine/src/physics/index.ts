export { bounce, bouncing, type Side } from './bounce.ts';
export { type Area, entitiesAt } from './contacts/entities-at.ts';
export type { Contact } from './contacts/measure.ts';
export { type Bodies, forEachContact, forEachOverlap } from './contacts/pairs.ts';
export { bounceApart, bouncingApart, rebound } from './contacts/responses.ts';
export { movement, moving } from './movement.ts';
export { wrap, wrapping } from './wrap.ts';
