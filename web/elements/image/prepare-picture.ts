import { ApiError } from '#schema/api/errors.ts'
import type { Size } from '#schema/elements/frame.ts'
import { pictureFormatOf } from '#schema/picture.ts'
import { LIMITS } from '#schema/plans/limits.ts'

const JPEG_QUALITY = 0.88

function drawn(bitmap: ImageBitmap, scale: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(bitmap.width * scale))
  canvas.height = Math.max(1, Math.round(bitmap.height * scale))
  const context = canvas.getContext('2d')
  if (!context) throw new ApiError('picture_damaged')
  context.imageSmoothingQuality = 'high'
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  return context
}

function isOpaque(context: CanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height)
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false
  return true
}

/** The largest version that the server takes. A PNG stays one if that fits, or if it has transparent parts. */
async function scaledDown(bitmap: ImageBitmap, isPng: boolean): Promise<Blob> {
  for (let scale = Math.min(1, LIMITS.pictureSide / Math.max(bitmap.width, bitmap.height)); ; scale *= 0.8) {
    const context = drawn(bitmap, scale)
    const formats = [...(isPng ? ['image/png'] : []), ...(!isPng || isOpaque(context) ? ['image/jpeg'] : [])]
    for (const format of formats) {
      const blob = await new Promise<Blob | null>((resolve) =>
        context.canvas.toBlob(resolve, format, JPEG_QUALITY),
      )
      if (!blob) throw new ApiError('picture_damaged')
      if (blob.size <= LIMITS.pictureBytes) return blob
    }
  }
}

/** Checks a file as the server will, so that one added offline is not refused on return. */
export async function preparePicture(file: Blob): Promise<Size & { blob: Blob }> {
  const damaged = () => Promise.reject(new ApiError('picture_damaged'))
  if (file.size === 0) throw new ApiError('file_empty')
  const format = pictureFormatOf(new Uint8Array(await file.slice(0, 8).arrayBuffer().catch(damaged)))
  if (!format) throw new ApiError('picture_type')
  if (file.size > LIMITS.photoBytes) throw new ApiError('photo_too_large')
  const bitmap = await createImageBitmap(file).catch(damaged)
  try {
    const { width, height } = bitmap
    const isSmall = file.size <= LIMITS.pictureBytes && Math.max(width, height) <= LIMITS.pictureSide
    // A copy, because a File is only a handle to the disk, where it can change or go.
    const blob = isSmall
      ? new Blob([await file.arrayBuffer()], { type: `image/${format}` })
      : await scaledDown(bitmap, format === 'png')
    return { blob, width, height }
  } finally {
    bitmap.close()
  }
}
