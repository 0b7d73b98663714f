import { and, arrayContains, desc, eq, max, sql } from 'drizzle-orm'
import type * as Y from 'yjs'
import { DONE } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import * as calls from '#schema/api/settings.ts'
import { decks } from '#schema/db/decks.ts'
import { files } from '#schema/db/files.ts'
import { setCategory, setDeckSettings } from '#schema/deck/commands/deck.ts'
import { spreadColors } from '#schema/deck/commands/slides.ts'
import { MELODIES } from '#schema/deck/settings.ts'
import { pictureUrl } from '#schema/picture.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { cleanText } from '#schema/text.ts'
import type { Route } from '../http/route.ts'
import { allowedTo, authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { setVisible } from '../sharing/visibility.ts'

const LOGOS_LISTED = 50

export function settingsRoutes(route: Route, services: Services): void {
  const { db, deckLog } = services

  async function edit(userId: number, deckId: number, command: (doc: Y.Doc) => void) {
    await authorise(db, userId, 'edit', deckId)
    await deckLog.edit(deckId, userId, command)
    return DONE
  }

  for (const call of calls.SETTING_CALLS) {
    route(call, async ({ body, me }) => {
      const value = body[call.field]
      if (
        call.setting === 'logo' &&
        value !== null &&
        (await db.$count(files, eq(files.id, String(value)))) === 0
      )
        throw new ApiError('not_found', 'id_presentation_logo: there is no such file')
      return edit(me.userId, Number(body.id), (doc) => setDeckSettings(doc, { [call.setting]: value }))
    })
  }

  route(calls.setDescription, ({ body, query, me }) =>
    edit(me.userId, body.id, (doc) => setDeckSettings(doc, { description: cleanText(query.description) })),
  )

  route(calls.changeCategory, ({ query, me }) =>
    edit(me.userId, query.presentation_id, (doc) => setCategory(doc, query.id_category)),
  )

  route(calls.offerAsTemplate, ({ query: { presentation_id, template }, me }) =>
    edit(me.userId, presentation_id, (doc) => setDeckSettings(doc, { template })),
  )

  route(calls.setVisible, async ({ body: { id, visible }, me }) => {
    await authorise(db, me.userId, 'share', id)
    await setVisible(services, me.userId, id, visible)
    return DONE
  })

  route(calls.changeSlidesColor, async ({ body, me }) => {
    const readable = allowedTo(db, me.userId, 'read')
    await deckLog.projectStale(readable)
    const [deck] = await db
      .select({ id: decks.id })
      .from(decks)
      .where(and(readable, arrayContains(decks.slideIds, [body.id])))
    if (!deck) throw new ApiError('not_found', 'id: none of your presentations has this slide')
    return edit(me.userId, deck.id, (doc) => spreadColors(doc, body.id, body.is_result_slide))
  })

  route(calls.listMelodies, async () => ({ music: MELODIES.map(({ id, key }) => ({ id, name: key })) }))

  route(calls.listLogos, async ({ me }) => {
    const editable = allowedTo(db, me.userId, 'edit')
    await deckLog.projectStale(editable)
    const logos = await db
      .select({ id: files.id })
      .from(decks)
      .innerJoin(files, eq(files.id, sql`${decks.settings}->>'logo'`))
      .where(editable)
      .groupBy(files.id)
      .orderBy(desc(max(decks.modifiedAt)))
      .limit(LOGOS_LISTED)
    return { logos: logos.map(({ id }) => ({ id, url: pictureUrl(id) })) }
  })

  route(calls.listSlideSettings, async ({ query, me }) => {
    await authorise(db, me.userId, 'read', query.presentation_id)
    const { slides } = await deckLog.read(query.presentation_id)
    return {
      slides: slides.map((slide) => ({
        id: slide.id,
        idSlideType: typeOf(slide).code,
        hidden: slide.hidden,
        settings: { ...slide.settings },
      })),
    }
  })
}
