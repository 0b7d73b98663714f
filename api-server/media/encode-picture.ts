import sharp from 'sharp'
import { ApiError } from '#schema/api/errors.ts'
import { pictureFormatOf } from '#schema/picture.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { isBareJpeg } from './bare-jpeg.ts'

const SMALL_SIDE = 960

sharp.cache(false)

/**
 * Decodes a picture in full and encodes it again, upright, in sRGB and without its metadata. So what is
 * served is only ever pixels, and never says where a photo was taken.
 */
export async function encodePicture(file: Uint8Array) {
  if (file.length === 0) throw new ApiError('file_empty')
  const format = pictureFormatOf(file)
  if (!format) throw new ApiError('picture_type')
  const damaged = () => Promise.reject(new ApiError('picture_damaged'))
  const { width, height } = await sharp(file, { limitInputPixels: false }).metadata().catch(damaged)
  if (width * height > LIMITS.picturePixels) throw new ApiError('picture_pixels')

  const encode = (side: number) =>
    sharp(file, { failOn: 'error', limitInputPixels: LIMITS.picturePixels })
      .autoOrient()
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .toFormat(format, format === 'jpeg' ? { quality: 86 } : {})
      .toBuffer({ resolveWithObject: true })
      .catch(damaged)
  const { data: full, info } = await encode(LIMITS.pictureSide)
  const { data: small } = await encode(SMALL_SIDE)
  return { format, width: info.width, height: info.height, full, small }
}

/** For a picture that a Rostra server may have stored before: a JPEG would lose a little with each encoding. */
export async function encodeAgain(file: Uint8Array) {
  const picture = await encodePicture(file)
  if (picture.format !== 'jpeg' || !isBareJpeg(file)) return picture
  const { width, height } = await sharp(file).metadata()
  return width === picture.width && height === picture.height ? { ...picture, full: file } : picture
}
