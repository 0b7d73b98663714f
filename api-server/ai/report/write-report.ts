// A paper from a deck's content slides: a section for each, between an introduction and a conclusion.

import { z } from 'zod'
import { aiLanguageOf } from '#schema/ai/languages.ts'
import { slideText } from '#schema/ai/slide-text.ts'
import { cutTo } from '#schema/ai/text-room.ts'
import type { Slide } from '#schema/deck/deck.ts'
import { textOf } from '#schema/elements/registry.ts'
import { cleanLine, cleanText } from '#schema/text.ts'
import type { WrittenReport } from '../../export/docx/report-docx.ts'
import type { Ask } from '../model/ask.ts'
import { mostOf } from '../model/most-of.ts'
import { Unfit } from '../model/read-json.ts'
import { extra, filled, list, text } from '../model/shapes.ts'

type Section = WrittenReport['sections'][number]

const SLIDE_LENGTH = 3000
const OVERVIEW_LENGTH = 3000
const HEADING_LENGTH = 150

const shape = z.object({
  heading: filled('Up to 60 characters'),
  paragraphs: list(text('Three to five sentences'), 1, 3),
  language_code: extra('The ISO 639-1 code of the language that you wrote in'),
})

function write(ask: Ask, name: string, task: string, input: Record<string, string>) {
  return ask({
    name,
    task: `You turn a presentation into a written paper. ${task} Write connected prose, and never mention slides.`,
    input,
    language: undefined,
    shape,
    read({ heading, paragraphs, language_code }) {
      const kept = paragraphs.filter(Boolean).slice(0, 6)
      if (kept.length === 0) throw new Unfit('The section had no paragraphs.')
      return { heading: cutTo(heading, HEADING_LENGTH), paragraphs: kept, lang: aiLanguageOf(language_code) }
    },
  })
}

/** The slide's tables and its largest picture, which the paper shows as they are. */
function exhibitsOf({ elements }: Slide): Pick<Section, 'tables' | 'picture'> {
  const shown = elements.filter(({ hidden }) => !hidden)
  const [picture] = shown
    .flatMap((element) =>
      element.kind === 'image' && element.file ? { ...element, file: element.file } : [],
    )
    .sort((a, b) => b.frame.width * b.frame.height - a.frame.width * a.frame.height)
  return {
    tables: shown.flatMap((element) => ('cells' in element && textOf(element).trim() ? [element.cells] : [])),
    picture: picture && { file: picture.file, alt: picture.alt, credit: picture.credit?.text ?? '' },
  }
}

interface Writing {
  ask: Ask
  title: string
  slides: Slide[]
  onWritten(): void
  onFault(error: unknown): void
}

/** A section that the model fails has the slide's own words. */
export async function writeReport({ ask, title, slides, onWritten, onFault }: Writing) {
  const parts = mostOf(slides.length + 2, onFault)
  const part = (...request: [string, string, Record<string, string>]) =>
    parts.attempt(write(ask, ...request)).finally(onWritten)
  const share = Math.floor(OVERVIEW_LENGTH / slides.length)
  const whole = { title, contents: slides.map((slide) => cleanLine(slideText(slide), share)).join('\n') }
  const written = await Promise.all([
    part('report_introduction', 'Write its introduction, headed with the word for "Introduction".', whole),
    ...slides.map((slide) =>
      part(
        'report_section',
        'Write the section that explains this slide. Keep all of its facts, and add none.',
        {
          title,
          slide: cleanText(slideText(slide), SLIDE_LENGTH),
          speaker_notes: cleanText(slide.notes, SLIDE_LENGTH / 3),
        },
      ),
    ),
    part('report_conclusion', 'Write its conclusion, headed with the word for "Conclusion".', whole),
  ])
  const sections = written.flatMap((section, at): Section[] => {
    const slide = slides[at - 1]
    if (!slide) return section ? [{ ...section, tables: [] }] : []
    const [heading = '', ...paragraphs] = slideText(slide).split('\n')
    return [{ ...(section ?? { heading: cutTo(heading, HEADING_LENGTH), paragraphs }), ...exhibitsOf(slide) }]
  })
  return { sections, lang: written.find((section) => section?.lang)?.lang, failed: parts.failed() }
}
