// Rewrites Tiled's XML as Tiled's JSON. Values that make no sense pass unchanged, for the schema to name.
import type { XmlElement } from '@rgrove/parse-xml';
import { childElements, toBoolean, toNumber } from '../../files/parse.ts';

type Json = Record<string, unknown>;

const numberAttribute =
  /^(id|gid|firstgid|tileid|[xy]|(tile)?(width|height)|(offset|parallax|parallaxorigin)[xy]|opacity|rotation|tilecount|columns|margin|spacing|duration|pixelsize)$/;
const booleanAttribute = /^(visible|infinite|repeat[xy]|wrap|bold|italic|underline|strikeout|kerning)$/;
const notLayers = ['properties', 'tileset', 'editorsettings'];

export function translateXml(root: XmlElement): Json {
  const type = root.name;
  if (type === 'map') return { ...common(root), type, tilesets: all(root, 'tileset', tileset), layers: layers(root) };
  if (type === 'tileset') return { ...tileset(root), type };
  if (type === 'template') return { type, tileset: one(root, 'tileset', tileset), object: one(root, 'object', object) };
  return { type };
}

function all<T>(parent: XmlElement, name: string, translate: (element: XmlElement) => T): T[] {
  return childElements(parent)
    .filter((element) => element.name === name)
    .map(translate);
}

function one<T>(parent: XmlElement, name: string, translate: (element: XmlElement) => T): T | undefined {
  const found = all(parent, name, translate);
  if (found.length > 1) throw new Error(`<${parent.name}> has more than one <${name}>`);
  return found[0];
}

function attributes(element: XmlElement): Json {
  const json: Json = {};
  for (const name in element.attributes) {
    const text = element.attributes[name];
    json[name] = numberAttribute.test(name) ? toNumber(text) : booleanAttribute.test(name) ? toBoolean(text) : text;
  }
  return json;
}

function common(element: XmlElement): Json {
  const json = attributes(element);
  if (element.children.length === 0) return json;
  json.properties = properties(element);
  return Object.assign(json, one(element, 'image', image));
}

function properties(owner: XmlElement): Json[] {
  return all(owner, 'properties', (list) => all(list, 'property', property)).flat();
}

function property(element: XmlElement): Json {
  const { name, type } = element.attributes;
  return { name, type, value: propertyValue(element) };
}

function propertyValue(element: XmlElement): unknown {
  const { type, value = element.text } = element.attributes;
  if (type === 'class') return Object.fromEntries(properties(element).map((member) => [member.name, member.value]));
  if (type === 'list') return all(element, 'item', property);
  if (type === 'bool') return toBoolean(value);
  return type === 'int' || type === 'float' || type === 'object' ? toNumber(value) : value;
}

function image(element: XmlElement): Json {
  const { source, width, height, trans } = attributes(element);
  const imagedata = one(element, 'data', () => true);
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans, imagedata };
}

function tileset(element: XmlElement): Json {
  return { ...common(element), tileoffset: one(element, 'tileoffset', attributes), tiles: all(element, 'tile', tile) };
}

function tile(element: XmlElement): Json {
  return {
    ...common(element),
    animation: one(element, 'animation', (frames) => all(frames, 'frame', attributes)),
    objectgroup: one(element, 'objectgroup', layer),
  };
}

function layers(parent: XmlElement): Json[] {
  return childElements(parent)
    .filter(({ name }) => !notLayers.includes(name))
    .map(layer);
}

function layer(element: XmlElement): Json {
  const type = element.name;
  if (type === 'layer') return { ...common(element), type: 'tilelayer', ...one(element, 'data', layerData) };
  if (type === 'objectgroup') return { ...common(element), type, objects: all(element, 'object', object) };
  if (type === 'imagelayer') return imageLayer(element);
  return { ...common(element), type, layers: type === 'group' ? layers(element) : undefined };
}

/** Tiled before 0.15 wrote an image's place as x and y. Tiled reads those only from XML, and only without `offsetx`. */
function imageLayer(element: XmlElement): Json {
  const json = common(element);
  return { ...json, type: 'imagelayer', ...(!('offsetx' in json) && { offsetx: json.x, offsety: json.y }) };
}

function layerData(data: XmlElement): Json {
  const { encoding, compression } = data.attributes;
  const cells = (holder: XmlElement): unknown =>
    encoding ? holder.text.trim() : all(holder, 'tile', (cell) => toNumber(cell.attributes.gid ?? '0'));
  const chunks = all(data, 'chunk', (chunk) => ({ ...attributes(chunk), data: cells(chunk) }));
  return chunks.length > 0 ? { encoding, compression, chunks } : { encoding, compression, data: cells(data) };
}

function object(element: XmlElement): Json {
  const json = common(element);
  for (const child of childElements(element)) {
    const { name } = child;
    if (name === 'ellipse' || name === 'capsule' || name === 'point') json[name] = true;
    else if (name === 'polygon' || name === 'polyline') json[name] = points(child.attributes.points ?? '');
    else if (name === 'text') json.text = { ...attributes(child), text: child.text };
    else if (name !== 'properties') throw new Error(`object ${json.id}: the shape <${name}> is not supported`);
  }
  return json;
}

function points(text: string): Json[] {
  return (text.match(/\S+/g) ?? []).map((pair) => {
    const [x, ...y] = pair.split(',');
    return { x: toNumber(x), y: toNumber(y.join()) };
  });
}
