// A deck as PowerPoint's own objects. Text is laid out by `render/` first, so frames and sizes are the editor's.
// The XML is written here because pptxgenjs has no gradients, groups or theme colours.

import { designOf, printedScene } from '#schema/deck/scene.ts'
import { enginesOf, loadEngines } from '../canvas/engines.ts'
import { createHost } from '../canvas/host.ts'
import { notesOf } from '../notes.ts'
import type { DeckSource } from '../sources.ts'
import { writeMaster } from './master.ts'
import { createMedia } from './media.ts'
import { writeNotes, writeNotesMaster } from './notes.ts'
import { createPackage, type Part } from './package.ts'
import type { Job } from './page.ts'
import { writePresentation, writeProperties } from './presentation.ts'
import { writeSlide } from './slide.ts'

export async function deckPptx(source: DeckSource): Promise<Uint8Array> {
  const { deck, language, answers, notes, readPicture } = source
  const parts = createPackage()
  // Every slide has its part from the start, so that a link can lead forwards.
  const slides = deck.slides.map((slide) => ({
    slide,
    part: parts.add('slide'),
    scene: printedScene(designOf(deck), slide, answers),
  }))
  const engines = await loadEngines(slides.flatMap(({ scene }) => scene.elements.flatMap(enginesOf)))
  const job: Job = {
    parts,
    media: createMedia(parts, readPicture),
    host: { ...createHost(language), ...engines },
    theme: deck.theme,
    slides: new Map(slides.map(({ slide, part }) => [slide.id, part])),
  }
  const master = writeMaster(job)
  let notesMaster: Part | undefined
  for (const { slide, part, scene } of slides) {
    await writeSlide(job, master, part, slide, scene)
    const text = notes ? notesOf(slide, answers) : ''
    if (text.trim() === '') continue
    notesMaster ??= writeNotesMaster(job)
    writeNotes(job, notesMaster, part, text)
  }
  return parts.close(writePresentation(job, deck, master, notesMaster), writeProperties(job, deck))
}
