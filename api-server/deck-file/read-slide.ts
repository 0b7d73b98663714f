import { z } from 'zod'
import { type SlideDraft, slideDraft } from '#schema/deck/deck.ts'
import { answerProfile, flag, recordId } from '#schema/design/fields.ts'
import { compact, kindOf, parseElement } from '#schema/elements/registry.ts'
import type { SkipCode } from '#schema/import/reasons.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { askingOf } from '#schema/slide-types/asking.ts'
import { isKnownKind, typeOf } from '#schema/slide-types/registry.ts'
import { shortened } from '#schema/text.ts'

const EXCERPT_LENGTH = 80

const named = z.object({ type: z.string() })
const titled = z.object({ title: z.string() })

/** Fills in what may be left out, and what a later release may have more values for. `slideDraft` is the gate. */
const lenient = z.looseObject({
  id: recordId.optional().catch(undefined),
  title: z.unknown().default(''),
  options: z.array(z.looseObject({ text: z.unknown().default(''), correct: flag() })).default([]),
  elements: z.array(z.looseObject({})).max(LIMITS.elementsPerSlide).optional(),
  answers: answerProfile,
})

export const excerptOf = (stored: unknown): string =>
  shortened(titled.safeParse(stored).data?.title ?? '', EXCERPT_LENGTH)

/** A slide as far as it can be read, and what was lost of it. */
export function readSlide(stored: unknown): { draft?: SlideDraft; faults: SkipCode[] } {
  const type = named.safeParse(stored).data?.type
  if (type !== undefined && !isKnownKind(type)) return { faults: ['slide_unknown'] }
  const slide = lenient.safeParse(stored).data
  const known = slide?.elements?.filter(({ kind }) => kindOf(kind) !== 'unknown')
  const draft = slideDraft.safeParse({ ...slide, elements: known }).data
  if (!draft) return { faults: ['slide_damaged'] }

  const { settings, freeform } = typeOf(draft)
  return {
    draft: {
      ...draft,
      settings: { ...(settings.parse(draft.settings ?? {}) as object) },
      elements: freeform && draft.elements?.map((element) => compact(parseElement(element))),
    },
    faults: known?.length === slide?.elements?.length ? [] : ['element_unknown'],
  }
}

/** Gives every picture of a valid draft another id, or takes it away. The places are those of `deckFiles`. */
export async function replacePictures(
  draft: SlideDraft,
  replace: (fileId: string) => Promise<string | null>,
): Promise<void> {
  const { background, settings = {}, options, elements = [] } = draft
  const { picture } = askingOf({ settings })
  if (background?.picture) background.picture = await replace(background.picture)
  if (picture) settings.picture = await replace(picture)
  for (const option of options)
    if (option.picture) option.picture = (await replace(option.picture)) ?? undefined
  for (const element of elements)
    if (typeof element.file === 'string') element.file = await replace(element.file)
}
