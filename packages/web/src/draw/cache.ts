// Pictures that are made during play, such as words, go in the spare room of their plane's sheet.
import type { Cel } from './art.ts';
import type { Gl } from './gl.ts';
import { type ArtSet, type Entry, GAP, paintEntry, pixelsOf, ROW, type Sheet } from './sheet.ts';
import { type Uploaded, uploadSheet } from './webgl.ts';

/** A picture that is on the sheet only while it is in use. */
export interface Cached extends Entry {
  /** The number of the last frame that drew it. */
  usedFrame: number;
}

/** Where the next picture goes in a sheet's spare room. */
interface Shelf {
  readonly sheet: Sheet;
  left: number;
  top: number;
  bottom: number;
  /** The pictures that were painted during this frame. */
  readonly patches: { readonly left: number; readonly top: number; readonly pixels: ImageData }[];
}

export interface Cache {
  readonly art: ArtSet;
  frame: number;
  /** Those that have a row, and those of them that are not painted yet. */
  held: Cached[];
  unpainted: Cached[];
  /** Rows that can be given out, and rows that can be once the sheet is a new one. */
  freeRows: number[];
  retiredRows: number[];
  shelf?: Shelf;
}

const NO_ROW = -1;
/** The spare room starts small, and doubles each time that it fills until it is this tall. */
const MAX_SPARE_HEIGHT = 1024;
const FIRST_SPARE = { width: 1024, height: 128, rows: 256 };

/** Adds this frame's new pictures to the sheet that the GPU has. */
function uploadPatches(gl: Gl, uploaded: Uploaded, shelf?: Shelf): void {
  if (!shelf?.patches.length || shelf.sheet !== uploaded.sheet) return;
  uploadSheet(gl, uploaded, shelf.sheet, () => {
    for (const { left, top, pixels } of shelf.patches) {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    }
  });
}

export function createCache(art: ArtSet): Cache {
  const cache: Cache = { art, frame: 0, held: [], unpainted: [], freeRows: [], retiredRows: [] };
  art.features.add({ beforeDraw: (gl, _batch, _art, uploaded) => uploadPatches(gl, uploaded, cache.shelf) });
  return cache;
}

export const cacheable = (cel: Cel): Cached => ({ cel, row: NO_ROW, usedFrame: 0 });

/** The kind that draws a picture in this frame. */
export function cachedKind(cache: Cache, picture: Cached): number {
  picture.usedFrame = cache.frame;
  if (picture.row === NO_ROW) {
    picture.row = cache.freeRows.pop() ?? cache.art.rowCount++;
    cache.art.entries.push(picture);
    cache.held.push(picture);
    cache.unpainted.push(picture);
  }
  return picture.row;
}

/** Paints a picture in the sheet's spare room, and says whether it fitted. */
function append(shelf: Shelf, picture: Cached): boolean {
  const { sheet, patches } = shelf;
  const { context, table, density } = sheet;
  const width = pixelsOf(picture.cel.width, density);
  const height = pixelsOf(picture.cel.height, density);
  if (shelf.left + width > context.canvas.width) Object.assign(shelf, { left: GAP, top: shelf.bottom });
  const { left, top } = shelf;
  if (left + width > context.canvas.width || top + height > context.canvas.height) return false;
  if (picture.row * ROW >= table.length) return false;
  paintEntry(sheet, picture, left, top);
  patches.push({ left, top, pixels: context.getImageData(left, top, width, height) });
  shelf.left += width + GAP;
  shelf.bottom = Math.max(shelf.bottom, top + height + GAP);
  return true;
}

/** Drops the pictures that this frame did not draw. They stay on the sheet until it is packed again. */
function dropUnused(cache: Cache): void {
  for (const picture of cache.held) {
    if (picture.usedFrame === cache.frame) continue;
    cache.retiredRows.push(picture.row);
    picture.row = NO_ROW;
  }
  const hasRow = ({ row }: Entry): boolean => row !== NO_ROW;
  cache.held = cache.held.filter(hasRow);
  cache.art.entries = cache.art.entries.filter(hasRow);
}

/**
 * Ends a frame, in which the art is shown at `scale`. It paints the new pictures, or if they do not fit has the sheet packed
 * again with only those that are in use.
 */
export function flush(cache: Cache, scale: number): void {
  const { art, unpainted } = cache;
  const { sheet, spare } = art;
  if (sheet && cache.shelf?.sheet !== sheet) {
    cache.shelf = { sheet, left: GAP, top: sheet.bottom, bottom: sheet.bottom, patches: [] };
    cache.freeRows = cache.freeRows.concat(cache.retiredRows.splice(0));
  }
  const { shelf } = cache;
  if (shelf?.patches.length) shelf.patches.length = 0;
  if (unpainted.length && !(shelf?.sheet.scale && unpainted.every((picture) => append(shelf, picture)))) {
    const canGrow = spare && spare.height < MAX_SPARE_HEIGHT;
    art.spare = canGrow ? { ...spare, height: spare.height * 2, rows: spare.rows * 2 } : (spare ?? FIRST_SPARE);
    if (sheet) sheet.scale = 0;
  }
  // A sheet for another scale is about to be replaced.
  if (sheet?.scale !== Math.fround(scale)) dropUnused(cache);
  unpainted.length = 0;
  cache.frame++;
}
