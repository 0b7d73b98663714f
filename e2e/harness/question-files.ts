// What a file of questions gives, in a form that a test can spell out.
import fc from 'fast-check'
import { expect } from 'vitest'
import { ApiError } from '#schema/api/errors.ts'
import { type SlideDraft, slideDraft } from '#schema/deck/deck.ts'
import { parseElement, textOf } from '#schema/elements/registry.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { readImport } from './importing.ts'

/** "type: title | option | =right option | left → right". A choice has no type. */
function spell({ type, title, options, elements = [], settings }: SlideDraft): string {
  const kind = type === 'multiple-choice' ? (settings?.multiple ? 'several: ' : '') : `${type}: `
  const texts = elements.map((element) => textOf(parseElement(element))).filter(Boolean)
  const answers = options.map(
    ({ text, correct, pair }) => `${correct ? '=' : ''}${text}${pair ? ` → ${pair}` : ''}`,
  )
  return (
    kind +
    [...(title ? [title] : texts), ...answers].join(' | ') +
    (settings?.unit ? ` ${settings.unit}` : '')
  )
}

/** The slides, and then "code@place" for each thing that was skipped or changed. Or the error's code. */
export async function outcome(file: Uint8Array | string): Promise<string[]> {
  try {
    const { slides, skipped } = await readImport(file)
    return [...slides.map(spell), ...skipped.map(({ code, line, row }) => `${code}@${line ?? `row ${row}`}`)]
  } catch (error) {
    if (error instanceof ApiError) return [error.code]
    throw error
  }
}

/** Each file gives slides that are valid and ready to be played, or is refused. Gives how many slides there were. */
export async function fuzzQuestions(
  files: fc.Arbitrary<Uint8Array>,
  seed: number,
  numRuns: number,
): Promise<number> {
  let count = 0
  const givesSoundSlides = fc.asyncProperty(files, async (file) => {
    const reading = await readImport(file).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error
    })
    for (const draft of reading?.slides ?? []) {
      const { type, title, options, settings } = slideDraft.parse(draft)
      const rules = typeOf({ type })
      const slide = { title, elements: [], options: options.map((option) => ({ ...option, id: '' })) }
      expect(rules.problems({ ...slide, settings: rules.settings.parse(settings ?? {}) })).toEqual([])
      count++
    }
    expect(JSON.stringify([reading?.slides, reading?.skipped])).not.toMatch(
      /(?<!\\)\\u(0000|d[89a-f])|[\ufdd0-\ufdef]/,
    )
  })
  await fc.assert(givesSoundSlides, { seed, numRuns })
  return count
}
