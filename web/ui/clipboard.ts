/** Puts texts on the clipboard, by their MIME types. The newer API is missing over plain HTTP. */
export function writeClipboard(texts: Record<string, string>): boolean {
  let written = false
  function write(event: ClipboardEvent): void {
    event.preventDefault()
    event.stopImmediatePropagation()
    for (const [type, text] of Object.entries(texts)) event.clipboardData?.setData(type, text)
    written = true
  }
  window.addEventListener('copy', write, true)
  document.execCommand('copy')
  window.removeEventListener('copy', write, true)
  return written
}
