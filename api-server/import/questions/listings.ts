// Fenced code in an imported text. Its line breaks and indents are its meaning, so readers leave it alone.

/** With `split`, every second piece is a listing. */
export const LISTING = /(```[\w+#-]*[ \t]*\n[\s\S]*?```)/

const PLACE = /\ue000(\d+)\ue001/g

/**
 * For a reader that goes line by line: each listing becomes a mark at the end of the line before it, and the other
 * lines keep their numbers. `restore` puts the listings back into whatever was read.
 */
export function setListingsAside(source: string): { text: string; restore<Read>(read: Read): Read } {
  const pieces = source.split(LISTING)
  const text = pieces.map((piece, at) => {
    if (at % 2 === 0) return at + 1 < pieces.length ? piece.trimEnd() : piece
    const before = pieces[at - 1] ?? ''
    const breaks = (before.slice(before.trimEnd().length) + piece).replace(/[^\n]/g, '')
    return `\ue000${at}\ue001${breaks}`
  })
  const inJson = (_: string, at: string) => JSON.stringify(pieces[Number(at)] ?? '').slice(1, -1)
  return {
    text: text.join(''),
    restore: (read) => (pieces.length > 1 ? JSON.parse(JSON.stringify(read).replace(PLACE, inJson)) : read),
  }
}
