import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { parseJson } from '../json/parse-json.ts';
import { errorAt } from './errors.ts';

const maxDepth = 100;
/** Each costs about a kilobyte while it loads, so this keeps a file within a few hundred megabytes. */
const maxItems = 250_000;
const tooDeep = `nested deeper than the limit of ${maxDepth} levels`;

export const isXml = (text: string): boolean => /^\s*</.test(text);

/** The value of a JSON file, within the limits on nesting and on the number of items. */
export function parseJsonFile(text: string): unknown {
  checkItemCount(text, /[{[]/g, 'JSON objects and lists');
  const value = parseJson(text);
  checkDepth(value, (parent) => (Array.isArray(parent) ? parent : Object.values(parent)));
  return value;
}

/** The root element of an XML file, within the same limits. */
export function parseXmlFile(text: string): XmlElement {
  checkItemCount(text, /<[^/]/g, 'XML elements');
  let root: XmlElement;
  try {
    // One emoji makes the parser index every character of the file, at 30 bytes each. A reference to it does not.
    const narrow = text.replace(/[\u{10000}-\u{10ffff}]/gu, (character) => `&#${character.codePointAt(0)};`);
    // The parser never loads a DTD and refuses all entities but XML's own five. References do not work in CDATA.
    root = parseXml((text.includes('<![CDATA[') ? text : narrow).replace(/^\s+(?=<\?xml)/, '')).root as XmlElement;
  } catch (cause) {
    // It recurses, so its other way to fail is to run out of stack.
    throw cause instanceof XmlError ? errorAt('not valid XML', cause) : new Error(tooDeep, { cause });
  }
  checkDepth(root, (node) => (node instanceof XmlElement ? node.children : []));
  return root;
}

export const childElements = (parent: XmlElement): XmlElement[] =>
  parent.children.filter((node) => node instanceof XmlElement);

/** An attribute as a number. One that is not a number stays text, for a schema to name. */
export function toNumber(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

export function toBoolean(text: string): boolean | string {
  if (/^(1|true)$/i.test(text)) return true;
  return /^(0|false)$/i.test(text) ? false : text;
}

/** Counts before parsing, since the parse is what would run out of memory. */
export function checkItemCount(text: string, opening: RegExp, what: string): void {
  for (let count = 1; opening.test(text); count++) {
    if (count > maxItems) throw new Error(`has more than the limit of ${maxItems} ${what}`);
  }
}

function checkDepth(value: unknown, childrenOf: (parent: object) => unknown[], depth = 1): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > maxDepth) throw new Error(tooDeep);
  const children = childrenOf(value);
  for (let i = 0; i < children.length; i++) {
    if (typeof children[i] === 'object') checkDepth(children[i], childrenOf, depth + 1);
  }
}
