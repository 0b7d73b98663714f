// A session for browser journeys.
import { randomUUID } from 'node:crypto'
import type { Page } from 'playwright/test'
import { createSession } from '#schema/api/sessions.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { connectParticipant } from '#web/live-client/participant.ts'
import { createAccount } from './api.ts'
import { openAs } from './browser.ts'
import { endpoint, until } from './live.ts'

export const option = (phone: Page, text: string) =>
  phone.getByRole('button', { name: new RegExp(`^[A-H] ?${text}`) })

/** A new teacher's session, with the presenter's screen open. The other options are that screen's. */
export async function openClassroom(
  { device, server },
  slides: SlideDraft[],
  { language = 'ru', settings = {}, setup = {}, ...screen } = {},
) {
  const host = await createAccount(server.origin, 'Teacher', language)
  const deckId = await host.createDeck(slides, 'Разминка', settings)
  const { link, code } = await host.call(createSession, { body: { id_presentation: deckId, ...setup } })
  const projector: Page = await openAs(await device(screen), host, `/room/${code}`)
  return { host, link, code, deckId, projector }
}

/** Participants without screens, who leave with the projector's page. */
export function joinCrowd({ host, code, projector }, names: string[]) {
  return Promise.all(
    names.map(async (name) => {
      const pupil = connectParticipant(endpoint(host.origin, code), randomUUID())
      projector.on('close', pupil.close)
      await pupil.join(name)
      await until(pupil.store, ({ me }) => me?.name)
      return pupil
    }),
  )
}

/** Each answers the open slide of this type with what `answersOf` gives, one entry after another. */
export function crowdAnswers(crowd, type: string, answersOf: (view, index: number) => unknown[]) {
  return Promise.all(
    crowd.map(async (pupil, index) => {
      const { stage } = await until(
        pupil.store,
        (state) => state.stage?.slide?.type === type && state.stage.phase === 'question',
      )
      for (const answer of answersOf(stage.slide.view, index)) await pupil.answer(answer)
    }),
  )
}

export const secondsLeft = async (page: Page) =>
  Number((await page.getByRole('timer').innerText()).replace(/\D/g, ''))
