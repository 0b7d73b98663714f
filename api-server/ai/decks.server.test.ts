import { describe, expect, test } from 'vitest'
import { inputOf } from '#e2e/fakes/model-replies.ts'
import { deckStatus, generatedDeck, startDeck } from '#e2e/harness/ai.ts'
import { aiServer, MONTHLY } from '#e2e/harness/ai-server.ts'
import { generateDeck, getAiSettings, listAiLanguages, stopGeneration } from '#schema/api/ai-decks.ts'
import { listNotifications } from '#schema/api/notifications.ts'
import { getPresentation } from '#schema/api/presentations.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { tendGenerations } from './generations/tend.ts'

const { server, model, pictures, slidesOf, entriesOf, anyone } = await aiServer()

describe('a presentation', () => {
  test('has the slides, pictures and notes that were ordered, and costs what the settings said', async () => {
    const account = await server.account()
    const settings = await account.call(getAiSettings, { query: {} })
    expect(settings).toMatchObject({
      enabled: true,
      sources: ['web', 'stock', 'none', 'generated'],
      aiTokens: MONTHLY,
    })
    expect((await account.call(listAiLanguages, { query: {} })).languages[0]).toEqual({
      code: 'ru',
      name: 'Русский',
    })

    const done = await generatedDeck(account, {
      num: 15,
      id_ai_templates: 2,
      lang: 'ru-RU',
      source_image: 'stock',
    })
    const cost = settings.limits.num[15].stock
    expect(done).toMatchObject({
      status: 'ok',
      cost,
      aiTokens: MONTHLY - cost,
      missing: { pictures: 0, slides: 0 },
    })
    expect(Object.values(done.steps).filter((step) => step.done !== step.total)).toEqual([])
    expect(await entriesOf(done.generationUuid)).toEqual([`reserve -${cost}`, 'settle 0'])

    const { name, theme, slides } = await server.services.deckLog.read(done.presentationId)
    expect({ name, theme }).toEqual({ name: done.presentationName, theme: 'chalkboard' })
    expect(slides).toHaveLength(15)
    expect(new Set(slides.map((slide) => typeOf(slide).family))).toEqual(
      new Set(['content', 'quiz', 'survey']),
    )
    expect(
      slides.filter(
        (slide) => !(slide.notes || slide.settings.explanation) || typeOf(slide).problems(slide).length > 0,
      ),
    ).toEqual([])
    const images = slides.flatMap(({ elements }) => elements.filter(({ kind }) => kind === 'image'))
    expect(new Set(images.map(({ file }) => file)).size).toBe(5)
    for (const { file, credit } of images) {
      expect(credit.text).toContain('Pexels')
      expect((await fetch(`${server.origin}/files/${file}`)).status).toBe(200)
    }
    expect(
      await account.call(getPresentation, { query: { presentation_id: done.presentationId } }),
    ).toMatchObject({ visible: false })
    expect((await account.call(listNotifications, { query: {} })).notifications).toMatchObject([
      { kind: 'generation_done' },
    ])
    expect(model.requests[0].name).toBe('deck_outline')
  })

  test('tells its steps as they are done, is the user’s only one meanwhile, and can be stopped', async () => {
    const account = await server.account()
    model.hold(/^question/)
    const starts = await Promise.allSettled([1, 2, 3].map(() => startDeck(account)))
    expect(starts.map(({ reason }) => reason?.code).sort()).toEqual([
      'generation_running',
      'generation_running',
      undefined,
    ])
    const id = starts.find(({ value }) => value).value
    await expect
      .poll(() => deckStatus(account, id))
      .toMatchObject({
        status: 'pending',
        aiTokens: MONTHLY - 12,
        steps: { slides: { done: 3 }, questions: { done: 1, total: 2 } },
      })
    expect((await account.call(getAiSettings, { query: {} })).running).toBe(id)

    const stop = () => account.call(stopGeneration, { query: { generation_uuid: id } })
    for (const stopped of await Promise.all([stop(), stop()]))
      expect(stopped).toMatchObject({ status: 'error', aiTokens: MONTHLY })
    await expect.poll(() => model.requests.filter(({ isHungUp }) => isHungUp)).toHaveLength(1)
    expect(await entriesOf(id)).toEqual(['reserve -12', 'refund 12'])
  })

  test('is made without the pictures that fail, and they are not charged for', async () => {
    pictures.fail('image', 'refuse')
    const done = await generatedDeck(await server.account(), { source_image: 'generated' }).finally(() =>
      pictures.fail('image', null),
    )
    expect(done).toMatchObject({ status: 'ok', cost: 12, aiTokens: MONTHLY - 12, missing: { pictures: 2 } })
    const slides = await slidesOf(done.presentationId)
    expect(slides).toHaveLength(6)
    expect(slides.flatMap(({ elements }) => elements).filter(({ kind }) => kind === 'image')).toEqual([])
  })

  test('survives one slide that the model cannot write, which keeps its outline', async () => {
    let doomed = null
    model.behave = (request) => {
      doomed ??= inputOf(request, 'this_slide')
      return doomed && inputOf(request, 'this_slide') === doomed ? 'incomplete' : undefined
    }
    const done = await generatedDeck(await server.account())
    expect(done).toMatchObject({ status: 'ok', cost: 10, missing: { slides: 1 } })
    expect(await slidesOf(done.presentationId)).toHaveLength(6)
  })

  test.each([
    ['cut', /outline/, 'ai_bad_reply'],
    ['empty', /slide/, 'ai_bad_reply'],
    ['refusal', /outline/, 'ai_refused'],
  ])(
    'fails after %s replies to %s, is refunded once, and another can start',
    async (misdeed, calls, code) => {
      const account = await server.account()
      model.behave = ({ name }) => (calls.test(name) ? misdeed : undefined)
      const failed = await generatedDeck(account)
      expect(failed).toMatchObject({
        status: 'error',
        error: { code },
        cost: 0,
        aiTokens: MONTHLY,
        presentationId: null,
      })
      expect(await entriesOf(failed.generationUuid)).toEqual(['reserve -12', 'refund 12'])
      model.reset()
      expect((await generatedDeck(account)).status).toBe('ok')
    },
  )

  test('is given up after five minutes, and a reply that comes later makes nothing', async () => {
    const account = await server.account()
    const release = model.hold(/^question/)
    const id = await startDeck(account)
    await expect.poll(() => model.requests.length).toBe(6)
    server.travel(301_000)
    await Promise.all([tendGenerations(server.services), tendGenerations(server.services)])
    release()
    await server.restart()
    expect(await deckStatus(account, id)).toMatchObject({
      error: { code: 'ai_timeout' },
      presentationId: null,
    })
    expect(await entriesOf(id)).toEqual(['reserve -12', 'refund 12'])
  })

  test('charges nothing if it cannot be saved', async () => {
    const account = await server.account()
    await server.withBrokenTable('deck_updates', async () => {
      expect(await generatedDeck(account)).toMatchObject({ status: 'error', aiTokens: MONTHLY })
    })
  })

  test.each([
    [{ topic: ' ab ' }, 'topic_length'],
    [{ topic: 'a'.repeat(151) }, 'topic_length'],
    [{ topic: undefined }, 'topic_length'],
    [{ num: 7 }, 'invalid_request'],
    [{ id_ai_templates: 99 }, 'invalid_request'],
    [{ lang: 'klingon' }, 'ai_language'],
  ])('%o is refused with %s', async (body, code) => {
    await expect(startDeck(await anyone(), body)).rejects.toMatchObject({ status: 400, code })
  })

  test('is polled with an empty body, whatever its type is called', async () => {
    const account = await anyone()
    const query = { generation_uuid: (await generatedDeck(account)).generationUuid }
    const response = await account.fetch(generateDeck, { query }, { 'content-type': 'application/json' })
    expect(await response.json()).toMatchObject({ status: 'ok' })
    expect(await account.call(generateDeck, { query, body: {} })).toMatchObject({ status: 'ok' })
  })
})
