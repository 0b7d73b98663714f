// Pictures from other servers, which come in more formats than we store.

import sharp, { type Sharp } from 'sharp'
import { ApiError } from '#schema/api/errors.ts'
import type { Size } from '#schema/elements/frame.ts'
import { pictureFormatOf } from '#schema/picture.ts'
import { LIMITS } from '#schema/plans/limits.ts'

const THUMBNAIL_SIDE = 400
/** High, since storing encodes it once more. */
const JPEG_QUALITY = 95

const damaged = () => Promise.reject(new ApiError('picture_damaged'))

const isWebpOrGif = (file: Uint8Array) =>
  /^(GIF8[79]a|RIFF.{4}WEBP)/s.test(Buffer.from(file.subarray(0, 12)).toString('latin1'))

/** The first bytes decide before sharp sees any: it would also draw an SVG. Of an animation, the first frame. */
async function open(file: Uint8Array): Promise<Size & { image: Sharp; hasAlpha: boolean }> {
  if (!pictureFormatOf(file) && !isWebpOrGif(file)) throw new ApiError('picture_type')
  const { autoOrient, hasAlpha } = await sharp(file, { limitInputPixels: false }).metadata().catch(damaged)
  const { width, height } = autoOrient
  if (width * height > LIMITS.picturePixels) throw new ApiError('picture_pixels')
  return { image: sharp(file, { failOn: 'error' }).autoOrient(), width, height, hasAlpha }
}

const encode = (image: Sharp, hasAlpha: boolean): Promise<Uint8Array> =>
  (hasAlpha ? image.png() : image.jpeg({ quality: JPEG_QUALITY })).toBuffer().catch(damaged)

/** As a JPEG or a PNG, with the size that it came in. */
export async function convertPicture(file: Uint8Array): Promise<Size & { content: Uint8Array }> {
  const { image, hasAlpha, ...size } = await open(file)
  if (pictureFormatOf(file)) return { ...size, content: file }
  image.resize(LIMITS.pictureSide, LIMITS.pictureSide, { fit: 'inside', withoutEnlargement: true })
  return { ...size, content: await encode(image, hasAlpha) }
}

/** The largest part of a picture that has this ratio of width to height. */
export const partAt = ({ width, height }: Size, ratio: number): Size => ({
  width: Math.max(1, Math.min(width, Math.round(height * ratio))),
  height: Math.max(1, Math.min(height, Math.round(width / ratio))),
})

export async function cropPicture(file: Uint8Array, ratio: number): Promise<Uint8Array> {
  const { image, hasAlpha, ...size } = await open(file)
  return encode(image.resize({ ...partAt(size, ratio), fit: 'cover' }), hasAlpha)
}

/** Always a JPEG of our own making, so that no foreign bytes are served from this origin. */
export async function thumbnailOf(file: Uint8Array): Promise<Uint8Array> {
  const { image } = await open(file)
  return image
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 78 })
    .toBuffer()
    .catch(damaged)
}
