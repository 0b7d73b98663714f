// A page holds only the part of a picture that it shows, and no finer than it can show it. So what an author
// cropped away is not in the file, and a photo in a small frame costs little.
import { LOGO } from '#render/paint-slide.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { type Size, SLIDE_SIZE } from '#schema/elements/frame.ts'
import type { Scene } from '#schema/elements/scene.ts'

/** A picture as one frame shows it. */
export interface Cut extends Size, Pick<ElementOf<'image'>, 'crop' | 'scaling'> {
  file: string
}

/** A scene that shows each picture whole, and names it by its key in `cuts`. */
export interface CutScene extends Scene {
  cuts: ReadonlyMap<string, Cut>
}

export function cutScene({ look, elements }: Scene): CutScene {
  const cuts = new Map<string, Cut>()
  function cut(
    file: string,
    { width, height }: Size,
    scaling: Cut['scaling'],
    crop: Cut['crop'] = null,
  ): string {
    const own = { file, width: Math.max(1, width), height: Math.max(1, height), scaling, crop }
    const key = JSON.stringify(own)
    cuts.set(key, own)
    return key
  }
  const { logo, background } = look
  return {
    cuts,
    look: {
      ...look,
      logo: logo && cut(logo, LOGO, 'contain'),
      background: background && {
        ...background,
        picture: background.picture && cut(background.picture, SLIDE_SIZE, 'cover'),
      },
    },
    elements: elements
      .filter(({ hidden }) => !hidden)
      .map((element) => {
        if (element.kind !== 'image' || !element.file) return element
        const { file, frame, scaling, crop } = element
        return {
          ...element,
          file: cut(file, frame, scaling, crop),
          crop: null,
          scaling: scaling === 'cover' ? 'stretch' : scaling,
        }
      }),
  }
}
