/** Gives the player a file. */
export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Browsers read the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
