/** The size of a picture whose own is `ownWidth` by `ownHeight`. A side that is not given keeps the proportions. */
export function sizeOf(
  given: { readonly width?: number; readonly height?: number },
  ownWidth: number,
  ownHeight: number,
): { width: number; height: number } {
  const { width = ((given.height ?? ownHeight) * ownWidth) / ownHeight, height = (width * ownHeight) / ownWidth } =
    given;
  return { width, height };
}
