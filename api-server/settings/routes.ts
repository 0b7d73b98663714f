import type * as Y from 'yjs'
import { DONE } from '#schema/api/contract.ts'
import * as calls from '#schema/api/settings.ts'
import { setCategory, setDeckSettings } from '#schema/deck/commands/deck.ts'
import { spreadColors } from '#schema/deck/commands/slides.ts'
import { MELODIES } from '#schema/deck/settings.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { cleanText } from '#schema/text.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { setVisible } from '../sharing/visibility.ts'
import { deckWithSlide } from './deck-with-slide.ts'
import { checkLogo, listLogos } from './logos.ts'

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
      if (call.setting === 'logo' && value !== null) await checkLogo(services, String(value))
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
    const deckId = await deckWithSlide(services, me.userId, body.id)
    return edit(me.userId, deckId, (doc) => spreadColors(doc, body.id, body.is_result_slide))
  })

  route(calls.listMelodies, async () => ({ music: MELODIES.map(({ id, key }) => ({ id, name: key })) }))

  route(calls.listLogos, async ({ me }) => ({ logos: await listLogos(services, me.userId) }))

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
