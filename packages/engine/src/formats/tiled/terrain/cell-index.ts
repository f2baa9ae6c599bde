import type { Collider } from '../../../physics/tiles/colliders.ts';
import { type Edges, type Terrain, wallsAround } from '../../../physics/tiles/terrain.ts';
import type { TiledMap } from '../types.ts';

/** A map's colliders, filed by cell. Whole solid cells take a byte each, and other shapes go in a spatial hash. */
export interface CellIndex {
  readonly tileSize: number;
  /** The cells of the map: the first column and row, and how many there are. */
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
  readonly solid: Uint8Array;
  readonly shaped: Map<number, Collider[]>;
  /** How many times a collider has been filed in `shaped`. */
  entryCount: number;
}

const maxCells = 1 << 26;
const maxEntries = 1_000_000;

export function createCellIndex(map: TiledMap): CellIndex {
  const { tileWidth, tileHeight } = map;
  const tileSize = Math.min(tileWidth, tileHeight);
  const painted = map.infinite ? map.tileLayers.filter((layer) => layer.columns > 0) : [];
  const extents = painted.length > 0 ? painted : [{ ...map, origin: { column: 0, row: 0 } }];
  const left = Math.min(...extents.map(({ origin }) => origin.column)) * tileWidth;
  const top = Math.min(...extents.map(({ origin }) => origin.row)) * tileHeight;
  const right = Math.max(...extents.map(({ origin, columns }) => origin.column + columns)) * tileWidth;
  const bottom = Math.max(...extents.map(({ origin, rows }) => origin.row + rows)) * tileHeight;
  const [column, row] = [Math.floor(left / tileSize), Math.floor(top / tileSize)];
  const [columns, rows] = [Math.ceil(right / tileSize) - column, Math.ceil(bottom / tileSize) - row];
  if (columns * rows > maxCells) throw new Error(`The map's terrain is larger than the limit of ${maxCells} cells.`);
  const solid = new Uint8Array(columns * rows);
  return { tileSize, column, row, columns, rows, solid, shaped: new Map(), entryCount: 0 };
}

/** Where a cell is in `solid`, or -1 outside the map. */
function offsetOf(index: CellIndex, column: number, row: number): number {
  const [across, down] = [column - index.column, row - index.row];
  return across >= 0 && across < index.columns && down >= 0 && down < index.rows ? down * index.columns + across : -1;
}

/** Cells 2^26 columns apart share a key, which does no harm: colliders say where they are. */
const keyOf = (column: number, row: number): number => row * maxCells + column;

/** Files a collider in every cell that its bounding box covers. */
export function addCollider(index: CellIndex, collider: Collider): void {
  const { tileSize } = index;
  const { left, right, topLeft, topRight, bottomLeft, bottomRight, oneWay } = collider;
  const [top, bottom] = [Math.min(topLeft, topRight), Math.max(bottomLeft, bottomRight)];
  const isRectangle = topLeft === topRight && bottomLeft === bottomRight;
  const fillsCells =
    !oneWay && isRectangle && bottom > top && [left, right, top, bottom].every((at) => at % tileSize === 0);
  const firstRow = Math.floor(top / tileSize);
  const endRow = Math.max(firstRow + 1, Math.ceil(bottom / tileSize));
  for (let row = firstRow; row < endRow; row++) {
    for (let column = Math.floor(left / tileSize); column * tileSize < right; column++) {
      const offset = fillsCells ? offsetOf(index, column, row) : -1;
      if (offset >= 0) index.solid[offset] = 1;
      else addShaped(index, keyOf(column, row), collider);
    }
  }
}

function addShaped(index: CellIndex, key: number, collider: Collider): void {
  if (++index.entryCount > maxEntries) {
    throw new Error(`The map's slopes and other shapes cover more than the limit of ${maxEntries} cells.`);
  }
  const colliders = index.shaped.get(key);
  if (colliders) colliders.push(collider);
  else index.shaped.set(key, [collider]);
}

export function terrainOfIndex(index: CellIndex, edges: Edges): Terrain {
  const { tileSize, solid, shaped } = index;
  const isWall = wallsAround(index, edges);
  return {
    tileSize,
    isSolid(column, row) {
      const offset = offsetOf(index, column, row);
      return offset < 0 ? isWall(column - index.column) : solid[offset] > 0;
    },
    collidersAt: shaped.size > 0 ? (column, row) => shaped.get(keyOf(column, row)) : undefined,
  };
}
