import type { Batch, SpriteColumns } from './batch.ts';

/** How one painted sprite looks. */
export interface Look {
  readonly radians?: number;
  /** Sets both factors. */
  readonly scale?: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** 0xRRGGBB. */
  readonly color?: number;
  /** From 0 to 1. */
  readonly opacity?: number;
  /** The tick at which its animation starts. */
  readonly startTick?: number;
}

/** Fills a batch one sprite at a time. */
export interface Pen {
  readonly batch: Batch;
  put(kind: number, x: number, y: number, look?: Look): void;
}

const FIRST_ROOM = 256;

export function createPen(): Pen {
  const batch: Batch = {
    columns: {} as SpriteColumns,
    order: new Uint32Array(),
    count: 0,
    end: 0,
    change: 'anything',
    scale: 1,
  };

  /** The columns for looks are made only once a sprite has one. */
  const rebuild = (room: number, hasLooks: boolean): void => {
    const old = batch.columns;
    const floats = (): Float32Array => new Float32Array(room);
    const words = (): Uint32Array => new Uint32Array(room);
    const looks = hasLooks && {
      angle: floats(),
      scaleX: floats().fill(1),
      scaleY: floats().fill(1),
      tint: words().fill(0xffffffff),
      startTick: words(),
    };
    batch.columns = { x: floats(), y: floats(), kind: words(), ...looks };
    for (const [name, values] of Object.entries(old)) batch.columns[name as keyof SpriteColumns]?.set(values);
    batch.order = words().map((_, at) => at);
  };
  rebuild(FIRST_ROOM, false);

  return {
    batch,
    put(kind, x, y, look) {
      const at = batch.count++;
      const room = batch.order.length;
      batch.end = batch.count;
      if (at === room) rebuild(room * 2, !!batch.columns.tint);
      if (look && !batch.columns.tint) rebuild(batch.order.length, true);
      const columns = batch.columns as Required<SpriteColumns>;
      columns.x[at] = x;
      columns.y[at] = y;
      columns.kind[at] = kind;
      if (!columns.tint) return;
      const opacity = Math.round(Math.max(0, Math.min(1, look?.opacity ?? 1)) * 255);
      columns.angle[at] = look?.radians ?? 0;
      columns.scaleX[at] = look?.scaleX ?? look?.scale ?? 1;
      columns.scaleY[at] = look?.scaleY ?? look?.scale ?? 1;
      columns.tint[at] = ((look?.color ?? 0xffffff) << 8) | opacity;
      columns.startTick[at] = look?.startTick ?? 0;
    },
  };
}

/** Numbers a set of named art, and gives the function that finds a name's number. */
export function numberNames(art: object): (name: string | number) => number {
  const kinds: Record<string, number> = Object.fromEntries(Object.keys(art).map((name, kind) => [name, kind]));
  return (name) => {
    if (typeof kinds[name] === 'number') return kinds[name];
    throw new Error(`There is no art named "${name}". There is: ${Object.keys(art).join(', ')}.`);
  };
}
