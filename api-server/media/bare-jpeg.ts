const [FRAME, HUFFMAN_TABLE, END, SCAN, QUANTISATION_TABLE] = [0xc0, 0xc4, 0xd9, 0xda, 0xdb]
const CHANNELS_AT = 9

/**
 * Whether a JPEG is as `encodePicture` writes them: tables, one frame that is not CMYK, one scan, and then the
 * end. Such a file has no place for metadata, a profile or an orientation.
 */
export function isBareJpeg(file: Uint8Array): boolean {
  let at = 2
  for (let marker = 0; marker !== SCAN; at += 2 + (file[at + 2] ?? 0) * 256 + (file[at + 3] ?? 0)) {
    marker = file[at] === 0xff ? (file[at + 1] ?? 0) : 0
    if (![FRAME, HUFFMAN_TABLE, QUANTISATION_TABLE, SCAN].includes(marker)) return false
    if (marker === FRAME && file[at + CHANNELS_AT] === 4) return false
  }
  // Within a scan, a byte 0xff is followed by a zero.
  at = file.indexOf(0xff, at)
  while (at >= 0 && file[at + 1] === 0) at = file.indexOf(0xff, at + 2)
  return at === file.length - 2 && file[at + 1] === END
}
