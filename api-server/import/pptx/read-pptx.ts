// PowerPoint's own format, and its kin: a show (.ppsx), a template (.potx), and each with macros, which never run.
import { createHash } from 'node:crypto'
import { ApiError } from '#schema/api/errors.ts'
import { around, centreOf, fitted, SLIDE_BOX } from '#schema/elements/frame.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import type { Format, ImportSource, Reading } from '../reading.ts'
import { mediaKeeper } from '../slides/keep-media.ts'
import { takeSlides } from '../slides/take-slides.ts'
import { child, childrenOf, descendantsOf, type XmlNode } from '../xml.ts'
import { openPackage, type Package, type Part, targetOf, unlessDamaged } from './package.ts'
import type { Presentation } from './scope.ts'
import { openSlide, readSlide } from './slide.ts'
import { numberIn, wordIn } from './values.ts'

const USUAL_SIZE = { width: 9_144_000, height: 6_858_000 }

async function mainPathOf(files: Package): Promise<string | undefined> {
  const related = (await unlessDamaged(files.relatedTo(''))) ?? []
  const path =
    targetOf({ related }, 'officeDocument') ?? (files.entry('ppt/presentation.xml') && 'ppt/presentation.xml')
  return path && /^ppt\/|presentation/.test(path) ? path : undefined
}

const listOf = (main: Part) => childrenOf(child(main.root, 'sldIdLst'), 'sldId')

/**
 * A file's slides get the same ids in each import of it. So a link to a slide that comes with the next fifteen
 * starts to work once they are added.
 */
function slidesOf(files: Package, main: Part): Presentation['slides'] {
  const paths = listOf(main).map((slide) => wordIn(slide, 'r:id'))
  const sizes = paths.map((path) => files.entry(path)?.size)
  const file = createHash('sha256').update(sizes.join()).digest('base64url').slice(0, 12)
  return paths.map((path, at) => ({ path, id: `${file}-${at + 1}` }))
}

function sectionsOf(main: Part, { found }: Reading): Reading['deck']['sections'] {
  const ids = listOf(main).map((slide) => wordIn(slide, 'id'))
  const firstOf = (section: XmlNode) =>
    ids.indexOf(wordIn(child(section, 'sldIdLst', 'sldId'), 'id') ?? '') + 1
  const sections = descendantsOf(child(main.root, 'extLst'), 'section').slice(0, LIMITS.slidesPerDeck)
  // One that began among earlier slides was added with them.
  return sections.flatMap((section) => {
    const start = found.findIndex(({ number }) => number === firstOf(section))
    return start < 0 ? [] : [{ name: cleanLine(wordIn(section, 'name') ?? '', LIMITS.labelLength), start }]
  })
}

function openPresentation(source: ImportSource, files: Package, main: Part): Presentation {
  const given = child(main.root, 'sldSz')
  const size = { width: numberIn(given, 'cx'), height: numberIn(given, 'cy') }
  const own = size.width > 0 && size.height > 0 ? size : USUAL_SIZE
  const page = around(centreOf(SLIDE_BOX), fitted(own, SLIDE_BOX))
  return {
    ...{ files, main, page, scale: page.width / own.width, language: source.language },
    slides: slidesOf(files, main),
    keepMedia: mediaKeeper(source.keepPicture),
  }
}

export const readPptx: Format = async (source) => {
  const files = source.archive && openPackage(source.archive)
  const path = files && (await mainPathOf(files))
  if (!path) return undefined
  const main = await unlessDamaged(files.part(path))
  if (main?.root.name !== 'presentation') throw new ApiError('archive_damaged')
  const presentation = openPresentation(source, files, main)
  let theme: Reading['deck']['theme']
  const reading = await takeSlides(source, presentation.slides.length, async (number, note) => {
    const scope = await openSlide(presentation, number, note)
    theme ??= scope.ownTheme
    return readSlide(scope)
  })
  return {
    ...reading,
    deck: { ...reading.deck, ...(theme && { theme }), sections: sectionsOf(main, reading) },
  }
}
