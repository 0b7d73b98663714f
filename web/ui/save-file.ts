const KEEP_MS = 60_000

/** Hands a downloaded file to the browser's own saving. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: file.name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS)
}
