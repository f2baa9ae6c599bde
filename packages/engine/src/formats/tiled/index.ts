export type { ReadText } from '../files/read.ts';
export { layersNamed } from './layers.ts';
export { loadTiledMap } from './load-tiled-map.ts';
export { type MapTerrainOptions, mapTerrain } from './terrain/map-terrain.ts';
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
