import { Image } from '@napi-rs/canvas'
import type { Picture } from '#render/painter.ts'
import type { StoredPicture } from '../sources.ts'

/** Nothing for a file that is damaged. */
export async function decodePicture({ content }: StoredPicture): Promise<Picture | undefined> {
  const image = new Image()
  try {
    image.src = content
    await image.decode()
  } catch {
    return undefined
  }
  return { source: image as unknown as CanvasImageSource, width: image.width, height: image.height }
}
