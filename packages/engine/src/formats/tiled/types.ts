import type { Area, Point } from '../files/geometry.ts';

/** A custom property's value. A class is a nested record, and an object reference is that object's id. */
export type TiledValue = string | number | boolean | TiledValue[] | TiledProperties;

/** Custom properties by name. */
export interface TiledProperties {
  [name: string]: TiledValue;
}

interface Described {
  /** What Tiled calls class or type, or `''`. */
  kind: string;
  properties: TiledProperties;
}

/** An orthogonal map, as plain data. Lengths are in pixels unless they count columns or rows. */
export interface TiledMap extends Described {
  /** Tiled's width and height. The layers of an infinite map may lie outside them. */
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
  infinite: boolean;
  renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** CSS `#rrggbbaa`. */
  backgroundColor?: string;
  /** The version of Tiled that saved the map, such as `1.11.2`, or `''`. */
  tiledVersion: string;
  parallaxOrigin: Point;
  /** By ascending `firstGid`. */
  tilesets: TiledTileset[];
  /** From back to front, with groups flattened. */
  layers: TiledLayer[];
  tileLayers: TiledTileLayer[];
  objectLayers: TiledObjectLayer[];
  imageLayers: TiledImageLayer[];
  /** The objects of all object layers. */
  objects: TiledObject[];
}

/** How a layer looks, with the settings of the groups around it already applied. */
export interface LayerLook {
  /** The groups around the layer, outermost first. */
  groups: (Described & { name: string })[];
  offset: Point;
  parallax: Point;
  visible: boolean;
  opacity: number;
  /** CSS `#rrggbbaa`. */
  tint?: string;
}

interface LayerBase extends Described, LayerLook {
  id: number;
  name: string;
  /** Tiled's name for it, such as `normal` or `multiply`. */
  blendMode: string;
}

/** A dense grid of tiles. */
export interface TiledTileLayer extends LayerBase {
  type: 'tiles';
  /** The map cell that `tiles[0]` lies on. It can be negative in an infinite map. */
  origin: { column: number; row: number };
  columns: number;
  rows: number;
  /** Global ids with their flip bits, row by row. 0 is an empty cell. */
  tiles: Uint32Array;
}

/** A layer of objects. Its `offset` is already added to their positions. */
export interface TiledObjectLayer extends LayerBase {
  type: 'objects';
  drawOrder: 'topdown' | 'index';
  objects: TiledObject[];
}

/** One picture, with its top left at `offset`. */
export interface TiledImageLayer extends LayerBase {
  type: 'image';
  /** Undefined if no image is chosen. */
  src?: string;
  /** A colour of the image that stands for transparency, as CSS `#rrggbbaa`. */
  transparentColor?: string;
  repeatX: boolean;
  repeatY: boolean;
}

/** Any layer; `type` tells which. */
export type TiledLayer = TiledTileLayer | TiledObjectLayer | TiledImageLayer;

/** An object's shape. `points` are relative to the object's position, and `gid` has its flip bits. */
export type TiledShape =
  | { shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' }
  | { shape: 'polygon' | 'polyline'; points: Point[] }
  | { shape: 'tile'; gid: number }
  | { shape: 'text'; text: string; style: TextStyle };

interface TextStyle {
  fontFamily: string;
  fontSize: number;
  /** CSS `#rrggbbaa`. */
  color: string;
  wrap: boolean;
  bold: boolean;
  italic: boolean;
  underline: boolean;
  strikeout: boolean;
  kerning: boolean;
  alignX: 'left' | 'center' | 'right' | 'justify';
  alignY: 'top' | 'center' | 'bottom';
}

interface ObjectBase extends Described, Area {
  id: number;
  name: string;
  /** Clockwise around (`x`, `y`). */
  rotationDegrees: number;
  visible: boolean;
  opacity: number;
  /** What a `topdown` layer is drawn in order of: the y that Tiled shows, which for a tile is that of its alignment point. */
  sortY: number;
}

/** An object, with its template applied. (`x`, `y`) is its top left corner, for tile objects too. */
export type TiledObject = ObjectBase & TiledShape;

/** What a tileset says about one tile. */
export interface TiledTile extends Described {
  /** Empty for a still tile. Add the tileset's `firstGid` to an `id` for its global id. */
  animation: { id: number; durationMs: number }[];
  /** From Tiled's collision editor, relative to the tile's top left. */
  shapes: TiledObject[];
  /** Only in a collection of images. Unless `isPart`, `area` is the image's recorded size, or 0 by 0 without one. */
  image?: { src: string; area: Area; isPart?: boolean };
}

/** A sheet of tiles, or a collection of images. */
export interface TiledTileset extends Described {
  name: string;
  firstGid: number;
  /** One more than the highest local id that the file records. A collection may have gaps, and a sheet may have grown. */
  idCount: number;
  tileWidth: number;
  tileHeight: number;
  /** Tiled's drawing offset. */
  offset: Point;
  /** Whether a resized tile object keeps its picture's proportions. */
  keepsAspect: boolean;
  /** Undefined for a collection. `columns` is 0 if the file does not say. `transparentColor` is CSS `#rrggbbaa`. */
  sheet?: { src: string; columns: number; margin: number; spacing: number; transparentColor?: string };
  /** By local id: only the tiles that the tileset says something about. */
  tiles: Map<number, TiledTile>;
}

/** What to draw for a global id. Flip diagonally (swap x and y) first, then in x, then in y. */
export interface TiledTileImage {
  src: string;
  area: Area;
  flipX: boolean;
  flipY: boolean;
  flipDiagonal: boolean;
  /** From a cell's top left to the flipped picture's. Tall tiles stand on the bottom of their cell. */
  offset: Point;
}
