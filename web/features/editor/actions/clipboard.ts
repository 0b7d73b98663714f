// Copying and pasting slides and elements, in one deck or between two, and pasting what other programs copy.
import i18next from 'i18next'
import { z } from 'zod'
import { draftsOf, elementDraft, slideDraft } from '#schema/deck/deck.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { safeUrl } from '#schema/elements/link.ts'
import { compact, newElement, parseElement, textOf } from '#schema/elements/registry.ts'
import { fromPlainText } from '#schema/elements/text/rich-text.ts'
import { parseVideo } from '#schema/elements/video/hosts.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { fitsGrid } from '../../../elements/grid/fits-grid.ts'
import { parseCells, withoutBlanks } from '../../../elements/grid/parse-cells.ts'
import { insertPictures } from '../../../elements/image/insert-pictures.ts'
import { tableOf } from '../../../elements/table/new-table.ts'
import { readStored, writeStored } from '../../../ui/browser-storage.ts'
import { toast } from '../../../ui/toast.ts'
import type { Workbench } from '../workbench.ts'
import { insertElements, insertSlides } from './insert.ts'

const OWN_TYPE = 'application/x-rostra+json'

const clip = z.object({
  slides: z.array(slideDraft).max(LIMITS.slidesPerDeck).optional(),
  elements: z.array(elementDraft).max(LIMITS.elementsPerSlide).optional(),
})

/** The selection, by MIME type. Null if nothing is selected, or it cannot be copied whole. */
export function copySelection(bench: Workbench): Record<string, string> | null {
  const elements = bench.selected()
  const slides = elements.length === 0 && bench.view.getState().area === 'strip' ? bench.slides() : []
  if (elements.length + slides.length === 0) return null
  if (
    slides.some(({ type }) => type === 'unknown') ||
    [...elements, ...slides.flatMap((slide) => slide.elements)].some(({ kind }) => kind === 'unknown')
  ) {
    toast('warning', i18next.t('insert.unknown'))
    return null
  }
  const json = JSON.stringify(
    slides.length > 0 ? { slides: draftsOf(slides) } : { elements: elements.map(compact) },
  )
  if (new Blob([json]).size > LIMITS.clipboardBytes) {
    toast('warning', i18next.t('insert.tooMuch'))
    return null
  }
  // A menu's "Paste" may not read the system's clipboard, so it reads this.
  writeStored(bench.opened.clipboardKey, json)
  const text = [...elements.map(textOf), ...slides.map(({ title }) => title)].filter(Boolean).join('\n')
  return { [OWN_TYPE]: json, 'text/plain': text }
}

function parseClip(json: string) {
  try {
    return clip.parse(JSON.parse(json))
  } catch {
    return null
  }
}

function pasteOwn(bench: Workbench, json: string): void {
  const pasted = parseClip(json)
  if (!pasted) toast('warning', i18next.t('insert.unreadable'))
  if (pasted?.slides) insertSlides(bench, pasted.slides)
  insertElements(
    bench,
    (pasted?.elements ?? []).map((draft) => ({ ...parseElement(draft), locked: false })),
  )
}

export function pasteLastCopied(bench: Workbench): void {
  const json = readStored(bench.opened.clipboardKey)
  if (typeof json === 'string') pasteOwn(bench, json)
  else toast('warning', i18next.t('insert.useKeys'))
}

function elementOf(text: string): SlideElement | null {
  const isOneWord = !/\s/.test(text.trim())
  const video = isOneWord || /^\s*<iframe/i.test(text) ? parseVideo(text) : null
  if (video) return newElement('video', { url: video.url })
  // Tabs at the starts of lines are indents, not columns.
  if (/\S\t/.test(text)) {
    const cells = withoutBlanks(parseCells(text))
    return fitsGrid(cells) ? tableOf(cells) : null
  }
  const body = fromPlainText(text.trim())
  if (text.length > LIMITS.textLength || body.length > LIMITS.paragraphsPerText) {
    toast(
      'warning',
      i18next.t('text.tooLong', { max: LIMITS.textLength, paragraphs: LIMITS.paragraphsPerText }),
    )
    return null
  }
  const link = isOneWord && /^https?:/.test(text) ? safeUrl(text) : null
  const room = text.length > 120 && {
    frame: { x: 140, y: 120, width: 1000, height: 480, rotation: 0 },
    fit: 'shrink' as const,
  }
  return newElement('text', { ...room, body: link ? [{ runs: [{ text: text.trim(), link }] }] : body })
}

export function paste(bench: Workbench, data: DataTransfer): void {
  const [own, text, files] = [data.getData(OWN_TYPE), data.getData('text/plain'), [...data.files]]
  if (own) pasteOwn(bench, own)
  // A spreadsheet copies a picture of its cells along with the cells.
  else if (files.length > 0 && !text.includes('\t')) void insertPictures(bench, files)
  else if (text.trim() !== '')
    insertElements(
      bench,
      [elementOf(text)].filter((element) => element !== null),
    )
}
