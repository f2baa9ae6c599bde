export type { ReadText } from '../files/read.ts';
export { loadTiledMap } from './load-tiled-map.ts';
export { tileData, tileImage } from './tiles.ts';
export type {
  TiledImageLayer,
  TiledLayer,
  TiledMap,
  TiledObject,
  TiledObjectLayer,
  TiledProperties,
  TiledShape,
  TiledTile,
  TiledTileImage,
  TiledTileLayer,
  TiledTileset,
  TiledValue,
} from './types.ts';
