/**
 * An image written in the code, from the elements that go inside an `<svg>`. It gives a `data:` URL, so it goes wherever
 * an image can. The elements are XML, so close each one and quote its attributes.
 * @example
 * sprites([svg(48, 36, '<path d="M48 18L0 36V0z" fill="#ffc53d"/>')])
 */
export function svg(width: number, height: number, elements: string): string {
  const isSized = [width, height].every((side) => Number.isFinite(side) && side > 0);
  if (!isSized || typeof elements !== 'string') {
    throw new TypeError(`svg needs a width, a height and its elements, as in svg(8, 8, '<circle r="8"/>').`);
  }
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${elements}</svg>`)}`;
}
