import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { errorAt } from '../../files/errors.ts';
import { parseJson } from '../../files/validate.ts';
import { translateXml } from './translate-xml.ts';

const maxDepth = 100;
const tooDeep = `nested deeper than the limit of ${maxDepth} levels`;

/** A Tiled file in the form of Tiled's JSON. Its first character decides the syntax, whatever its extension. */
export function parseTiled(text: string, expected: 'map' | 'tileset' | 'template'): unknown {
  const document = text.startsWith('<') ? translateXml(parseRoot(text)) : parseJson(text);
  checkDepth(document, (value) => (Array.isArray(value) ? value : Object.values(value)));
  const { type = expected } = Object(document);
  if (type !== expected) throw new Error(`expected a Tiled ${expected} but found ${JSON.stringify(type)}`);
  return document;
}

function parseRoot(text: string): XmlElement {
  let root: XmlElement;
  try {
    // This parser never loads a DTD and refuses all entities but XML's own five.
    root = parseXml(text).root as XmlElement;
  } catch (cause) {
    // It recurses, so its other way to fail is to run out of stack.
    throw cause instanceof XmlError ? errorAt('not valid XML', cause) : new Error(tooDeep, { cause });
  }
  checkDepth(root, (node) => (node instanceof XmlElement ? node.children : []));
  return root;
}

function checkDepth(value: unknown, childrenOf: (parent: object) => unknown[], depth = 1): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > maxDepth) throw new Error(tooDeep);
  const children = childrenOf(value);
  for (let i = 0; i < children.length; i++) {
    if (typeof children[i] === 'object') checkDepth(children[i], childrenOf, depth + 1);
  }
}
