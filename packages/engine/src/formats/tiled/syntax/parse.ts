import { checkItemCount, isXml, parseJsonFile, parseXmlFile } from '../../files/parse.ts';
import { translateXml } from './translate-xml.ts';

/** A Tiled file in the form of Tiled's JSON. Its first character decides the syntax, whatever its extension. */
export function parseTiled(text: string, expected: 'map' | 'tileset' | 'template'): unknown {
  const document = isXml(text) ? parseTiledXml(text) : parseJsonFile(text);
  const { type = expected } = Object(document);
  if (type !== expected) throw new Error(`expected a Tiled ${expected} but found ${JSON.stringify(type)}`);
  return document;
}

function parseTiledXml(xml: string): unknown {
  // All the points of a polygon are in one attribute, so the limit on elements does not see them.
  checkItemCount(xml.match(/\bpoints=["'][^"']*/g)?.join('') ?? '', /,/g, 'points of polygons and polylines');
  return translateXml(parseXmlFile(withCsvTiles(xml)));
}

/** Rewrites layers of `<tile>` elements as CSV, on the same lines. An element for each cell takes 100 times the memory. */
function withCsvTiles(xml: string): string {
  return xml.replace(/<data>([\s\S]*?)(<\/data>|$)/g, (whole, body: string, end: string) => {
    const holdsOnlyTiles = body.includes('<') && !/<(?!tile(?: gid="\d+")? ?\/>|\/?chunk\b)/.test(body);
    if (!holdsOnlyTiles) return whole;
    // A replacement keeps a list of all its matches, so a long layer is done in pieces that end after a tile.
    const csv = body.replace(/[\s\S]{1,65536}[^>]*>?/g, (piece) =>
      piece.replace(/<tile(?: gid="(\d+)")? ?\/>/g, (_, gid = '0') => `${gid},`),
    );
    return `<data encoding="csv">${csv}${end}`;
  });
}
