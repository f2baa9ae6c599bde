import type { Point } from '../../simulation/types.ts';
import { createGrid, type Grid } from '../../world/grid.ts';
import { type Edges, expectTileShape, type Terrain, type TileShape, terrainOf } from './terrain.ts';

export interface TextMapOptions {
  /** A cell's side in world pixels. */
  readonly tileSize: number;
  /** The shapes of more characters, or other shapes for the usual ones. */
  readonly legend?: Readonly<Record<string, TileShape>>;
  /** Default `sides`: walls left and right, with an open sky and open pits. */
  readonly edges?: Edges;
}

/** A level typed as text. It is a terrain for `tileMovement`, and a grid for the `tiles` plane. */
export interface TextMap extends Terrain, Pick<Grid, 'columns' | 'rows' | 'cells'> {
  /** The size in world pixels. */
  readonly width: number;
  readonly height: number;
  /** The centres of the cells that hold a character, in reading order. */
  places(character: string): Point[];
  /** Turns art by character into art by tile, as the `tiles` plane takes it. A cell holds its character's code point. */
  byTile<Value>(byCharacter: Readonly<Record<string, Value>>): Record<number, Value>;
}

const USUAL_LEGEND: Record<string, TileShape> = {
  '#': 'solid',
  '-': 'oneWay',
  '/': { left: 0, right: 1 },
  '\\': { left: 1, right: 0 },
};

/** Accents, joiners and skin tones look like part of the cell before, and would shift the rest of their line. */
const JOINS_NEIGHBOUR = /[\p{M}\p{Cf}\p{Emoji_Modifier}]/u;

/**
 * Reads a level from lines of text. `#` is solid, `-` is a one-way platform, and `/` and `\` are slopes. Every other
 * character is empty, and `places` says where it is. The level never changes, so make it once, outside the rules.
 *
 * @example
 * const level = textMap(['  --   ', '@  /#  ', '#######'], { tileSize: 32 });
 * const [start] = level.places('@');
 */
export function textMap(text: string | readonly string[], options: TextMapOptions): TextMap {
  const { tileSize = 0, legend, edges = 'sides' }: Partial<TextMapOptions> = options ?? {};
  if (!(tileSize > 0)) throw new TypeError('textMap needs the size of a cell, as in textMap(lines, { tileSize: 32 }).');
  const lines = (typeof text === 'string' ? linesOf(text) : text).map((line) => [...line]);
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 0);
  if (columns === 0) throw new Error('The text map is empty.');
  const grid = createGrid({ columns, rows: lines.length, tileSize, type: 'u32' });
  const shapes = { ...USUAL_LEGEND, ...legend };
  const shapeByTile = new Map<number, TileShape>();
  for (const [character, shape] of Object.entries(shapes)) {
    expectTileShape(shape, `"${character}"`);
    shapeByTile.set(tileOf(character), shape);
  }

  const shapesInUse: Record<number, TileShape> = {};
  for (const [row, line] of lines.entries()) {
    for (const [column, character] of line.entries()) {
      if (character === '\t') throw new Error(`Line ${row + 1} of the text map has a tab. Use a space for each cell.`);
      if (JOINS_NEIGHBOUR.test(character)) {
        throw new Error(`Cell ${column} on line ${row + 1} of the text map is several characters. Use a simpler sign.`);
      }
      grid.set(column, row, tileOf(character));
      shapesInUse[tileOf(character)] = shapeByTile.get(tileOf(character)) ?? 'empty';
    }
  }
  return {
    ...terrainOf(grid, shapesInUse, { edges }),
    columns,
    rows: grid.rows,
    cells: grid.cells,
    width: columns * tileSize,
    height: grid.rows * tileSize,
    places: (character) => placesOf(grid, tileOf(character)),
    byTile: (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [tileOf(key), value])),
  };
}

function tileOf(character: string): number {
  if ([...character].length === 1) return character.codePointAt(0) as number;
  throw new Error(`A cell of a text map is one character, not "${character}".`);
}

function placesOf({ cells, columns, tileSize }: Grid, tile: number): Point[] {
  const places: Point[] = [];
  for (let at = cells.indexOf(tile); at >= 0; at = cells.indexOf(tile, at + 1)) {
    places.push({ x: ((at % columns) + 0.5) * tileSize, y: (Math.floor(at / columns) + 0.5) * tileSize });
  }
  return places;
}

/** The lines of a template string, without the blank first and last line or the indentation that all of them share. */
function linesOf(text: string): string[] {
  const lines = text.replace(/^[ \t]*\r?\n|\r?\n[ \t]*$/g, '').split(/\r?\n/);
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const shared = Math.min(...indents);
  return lines.map((line) => line.slice(shared));
}
