const sheets = new Map<string, CSSStyleSheet>();

/**
 * Gives some CSS to the document or shadow tree that holds an element, and gives the function that takes it away. A strict
 * CSP allows a constructed sheet. Put selectors in `:where`, which keeps them weaker than any of the page's own.
 */
export function adoptStyle(element: Node, css: string): () => void {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!element.isConnected) return () => {};
  const root = element.getRootNode() as Document | ShadowRoot;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet));
}

/** For text that the page gives no colour: white with a dark edge, which can be read on any picture. */
export const LEGIBLE = `
  color: #fff;
  text-shadow: .05em .05em 1px #000, -.05em .05em 1px #000, .05em -.05em 1px #000, -.05em -.05em 1px #000;`;

/** A colour that no page has. */
const MARKER = 'rgb(1, 2, 3)';

/** Whether an element's text is black only because nothing gives it a colour. */
export function isUncolored(element: Element): boolean {
  if (getComputedStyle(element).color !== 'rgb(0, 0, 0)') return false;
  // The page's own black would hide a colour that comes down from the root.
  const removeMarker = adoptStyle(document, `:where(:root) { color: ${MARKER}; }`);
  const isInherited = getComputedStyle(element).color === MARKER;
  removeMarker();
  return isInherited;
}
