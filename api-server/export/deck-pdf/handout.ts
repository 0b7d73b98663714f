// A slide above its notes, on A4.
import type { Host, Setting } from '#render/painter.ts'
import { label, paintText } from '#render/text/paint-text.ts'
import { layOutText } from '#render/text/text-layout.ts'
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import { type Box, SLIDE_SIZE } from '#schema/elements/frame.ts'
import { cleanLine } from '#schema/text.ts'
import type { Page, Pdf } from '../canvas/pdf.ts'

const A4 = { width: 595, height: 842 }
const MARGIN = 48
const WIDTH = A4.width - 2 * MARGIN
const SLIDE: Box = {
  x: MARGIN,
  y: MARGIN,
  width: WIDTH,
  height: (WIDTH * SLIDE_SIZE.height) / SLIDE_SIZE.width,
}
const FOOT = A4.height - MARGIN
const GAP = 24
const RULE = '#c9cad6'

const PLAIN = { font: 'inter', align: 'left', valign: 'top', fit: 'grow' } as const
const NOTES = { ...PLAIN, size: 12, lineHeight: 1.5, color: '#1b1b29' }
const FOOTER = { ...PLAIN, size: 9, color: '#55566b' }
const NUMBER_WIDTH = 150

const TEXTS = {
  ru: { slide: (at: number, all: number) => `Слайд ${at} из ${all}`, continued: 'продолжение' },
  en: { slide: (at: number, all: number) => `Slide ${at} of ${all}`, continued: 'continued' },
}

function linesOf(setting: Setting, text: string, style: typeof FOOTER, width: number): string[] {
  const { lines } = layOutText(setting, label(text, style), { width, height: 0 })
  return lines.map(({ pieces }) => pieces.map((piece) => piece.text).join(''))
}

export interface Sheet {
  title: string
  notes: string
  /** The slide's number, and how many there are. */
  place: [at: number, all: number]
  drawSlide(page: Page, box: Box): void
}

/** Adds a slide's page, and as many more as its notes take. */
export function addHandout(pdf: Pdf, host: Host, { title, notes, place, drawSlide }: Sheet): void {
  const setting = { host, palette: paletteOf(DEFAULT_LOOK) }
  const lines = linesOf(setting, notes.replaceAll('\r', '').trim(), NOTES, WIDTH)
  const [name = '', ...cutOff] = linesOf(setting, cleanLine(title), FOOTER, WIDTH - NUMBER_WIDTH - GAP)
  const { slide, continued } = TEXTS[host.language]

  for (let first = true; first || lines.length > 0; first = false) {
    const page = pdf.addPage(A4)
    const write = (text: string, style: Parameters<typeof label>[1], y: number) =>
      paintText({ ...setting, context: page }, label(text, style), { x: MARGIN, y, width: WIDTH, height: 0 })
    if (first) {
      drawSlide(page, SLIDE)
      Object.assign(page, { strokeStyle: RULE, lineWidth: 0.5 })
      page.strokeRect(SLIDE.x, SLIDE.y, SLIDE.width, SLIDE.height)
    }
    const top = first ? SLIDE.y + SLIDE.height + GAP : MARGIN
    write(
      lines.splice(0, Math.floor((FOOT - GAP / 2 - top) / (NOTES.size * NOTES.lineHeight))).join('\n'),
      NOTES,
      top,
    )

    page.fillStyle = RULE
    page.fillRect(MARGIN, FOOT, WIDTH, 0.5)
    write(cutOff.length > 0 ? `${name}…` : name, FOOTER, FOOT + 6)
    write(slide(...place) + (first ? '' : `, ${continued}`), { ...FOOTER, align: 'right' }, FOOT + 6)
  }
}
