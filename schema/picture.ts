export type PictureFormat = 'jpeg' | 'png'
/** `small` is for phones and thumbnails. */
export type PictureVariant = 'full' | 'small'

const SIGNATURES = { jpeg: [0xff, 0xd8, 0xff], png: [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a] }

/** By a file's first bytes: its name and its declared type say nothing. */
export function pictureFormatOf(head: Uint8Array): PictureFormat | undefined {
  return (['jpeg', 'png'] as const).find((format) =>
    SIGNATURES[format].every((byte, at) => head[at] === byte),
  )
}

export const pictureUrl = (fileId: string, variant: PictureVariant = 'full'): string =>
  `/files/${fileId}${variant === 'small' ? '/small' : ''}`
