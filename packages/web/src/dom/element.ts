/** Makes an element at the end of `parent`. The style goes through the CSS object model, which a strict CSP allows. */
export function append<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  style: string,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.style.cssText = style;
  return parent.appendChild(element);
}

/** The look of the library's own messages. A page restyles them with these two custom properties. */
export const MESSAGE_STYLE =
  'padding:1em;border-radius:.7em;overflow:auto;background:var(--skitter-paper,#fff);color:var(--skitter-ink,#222);';
