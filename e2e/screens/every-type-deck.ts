import { uploadPicture } from '#schema/api/files.ts'
import { landscape } from '../fakes/landscapes.ts'
import type { Account } from '../harness/api.ts'
import { EVERY_TYPE, laterTypes } from '../harness/every-type.ts'

/** A deck with a slide of each type, whose timers outlast a look at them. */
export async function everyTypeDeck(account: Account, name = 'Солнечная система') {
  const file = new File([await landscape(1, 1200, 800)], 'mountain.jpg')
  const picture = await account.call(uploadPicture, { query: {}, file })
  const { leaderboard, ...first } = EVERY_TYPE
  const slides = Object.values({ ...first, ...laterTypes(picture.id), leaderboard }).map((slide) =>
    slide.settings?.timeLimit ? { ...slide, settings: { ...slide.settings, timeLimit: 600 } } : slide,
  )
  return { id: await account.createDeck(slides, name), slides }
}
