import { eq, sql } from 'drizzle-orm'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { startModelFake } from '#e2e/fakes/model.ts'
import { inputOf } from '#e2e/fakes/model-replies.ts'
import { startPictureFakes } from '#e2e/fakes/pictures.ts'
import {
  balanceOf,
  deckStatus,
  ended,
  generatedDeck,
  listSlide,
  MATERIAL,
  startDeck,
} from '#e2e/harness/ai.ts'
import { question } from '#e2e/harness/api.ts'
import { docxText } from '#e2e/harness/docx-files.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { questionDraft } from '#schema/ai/question.ts'
import { generateDeck, getAiSettings, listAiLanguages, stopGeneration } from '#schema/api/ai-decks.ts'
import { generateArt } from '#schema/api/ai-pictures.ts'
import * as questions from '#schema/api/ai-questions.ts'
import * as reports from '#schema/api/ai-report.ts'
import { createText, resizeText, rewriteText, translateText } from '#schema/api/ai-text.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { listNotifications } from '#schema/api/notifications.ts'
import { getPresentation } from '#schema/api/presentations.ts'
import { users } from '#schema/db/accounts.ts'
import { generations, tokenEntries } from '#schema/db/ai.ts'
import { blankSlide } from '#schema/deck/deck.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { toRequest } from '#web/app/request.ts'
import { deleteAccount } from '../account/delete-account.ts'
import { readAccount } from '../account/profile.ts'
import { startGeneration } from './generations/run.ts'
import { sweepGenerations, tendGenerations } from './generations/tend.ts'

const MONTHLY = 100
const DAY_MS = 86_400_000
const [model, pictures] = [await startModelFake(), await startPictureFakes()]
const server = await testServer({
  ...{ ...model.settings, ...pictures.settings },
  ...{ AI_MONTHLY_TOKENS: String(MONTHLY), AI_DAILY_CAP: '100000' },
})
afterAll(model.close)
afterAll(pictures.close)

afterEach(async () => {
  expect([...model.faults, ...pictures.faults]).toEqual([])
  model.reset()
  const entries = sql`coalesce((select sum(amount) from token_entries where user_id = users.id), 0)`
  expect(await server.services.db.$count(users, sql`${users.aiTokens} <> ${entries}`)).toBe(0)
})

const slidesOf = async (id) => (await server.services.deckLog.read(id)).slides
const write = (account) => account.call(createText, { body: { topic: 'Вода' } })
const entriesOf = async (generationId) =>
  (
    await server.services.db
      .select()
      .from(tokenEntries)
      .where(eq(tokenEntries.generationId, generationId))
      .orderBy(tokenEntries.id)
  ).map(({ kind, amount }) => `${kind} ${amount}`)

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
    expect(slides.filter((slide) => !slide.notes || typeOf(slide).problems(slide).length > 0)).toEqual([])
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

let shared = null
const anyone = () => {
  shared ??= server.account()
  return shared
}

describe('questions', () => {
  test('of every listed kind are ready to be played, and the difficulty reaches the model', async () => {
    const account = await server.account()
    const { prompts } = await account.call(questions.listPrompts, {})
    expect(prompts.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5])
    for (const { id, prompt_type } of prompts) {
      const query = { prompt_type: id, difficulty: 'hard', question: 'Вода', num: 2 }
      const reply = await account.call(questions.generateQuestions, { query })
      expect(reply).toMatchObject({ cost: 2, questions: [{ type: prompt_type }, { type: prompt_type }] })
      const slides = await slidesOf(await account.createDeck(reply.questions.map(questionDraft)))
      expect(slides.flatMap((slide) => typeOf(slide).problems(slide))).toEqual([])
    }
    expect(model.requests.filter(({ messages }) => !messages[0].content.includes('Make it hard'))).toEqual([])
    expect(await balanceOf(account)).toBe(MONTHLY - 10)
  })

  test('have the answer that the model called right, wherever it is shuffled to, and no twins', async () => {
    const reply = {
      question: 'Столица?',
      right_answer: 'A) Москва',
      wrong_answers: ['B) Тверь', 'C) москва', 'D) Омск'],
    }
    model.behave = () => ({ reply })
    const query = { prompt_type: 'multiple-choice', question: 'Столицы', num: 3 }
    const { questions: written, cost } = await (await anyone()).call(questions.generateQuestions, { query })
    expect(cost).toBe(1)
    expect(written[0].options.map(({ text, correct }) => `${text} ${correct}`).sort()).toEqual([
      'Москва true',
      'Омск false',
      'Тверь false',
    ])
  })

  test('are inserted after a slide, or into an unwritten question', async () => {
    const account = await anyone()
    const presentation_id = await account.createDeck([
      question('Mine', ['=a', 'b']),
      { ...blankSlide('open', 'ru'), settings: { points: 7 } },
    ])
    const [mine, blank] = await slidesOf(presentation_id)
    const insert = (slide_id, title, options = [{ text: 'x', correct: true }]) =>
      account.call(questions.insertGeneration, {
        body: { presentation_id, slide_id, generated_content: { type: 'open', title, options } },
      })
    await insert(mine.id, 'After')
    await insert(blank.id, 'Instead')
    expect(await slidesOf(presentation_id)).toMatchObject([
      { title: 'Mine' },
      { title: 'After' },
      { title: 'Instead', settings: { points: 7 } },
    ])
    await expect(insert('gone', 'Late')).rejects.toMatchObject({ code: 'slide_not_found' })
    await expect(insert(mine.id, 'Bare', [])).rejects.toMatchObject({ code: 'invalid_request' })
  })

  async function fromMaterial(account, body) {
    const { generationUuid } = await account.call(questions.askAboutMaterial, { body })
    return ended(() =>
      account.call(questions.getMaterialQuestions, { query: { generation_uuid: generationUuid } }),
    )
  }

  test('from a file each have their passage, and one whose passage is invented is dropped for free', async () => {
    const account = await server.account()
    const file = new File([Buffer.from(MATERIAL.join('\r\n'), 'utf16le')], 'notes.txt')
    const { text } = await account.call(questions.readMaterialFile, { query: {}, file })
    const invented = (due) => ({ reply: { ...due, passage: 'Фотосинтез идёт в митохондриях клеток корня.' } })
    model.behave = ({ name }, due) => (name === 'question_open' ? invented(due) : undefined)
    const done = await fromMaterial(account, { text, num: 3, prompt_types: [1, 2, 3] })
    expect(done).toMatchObject({ status: 'ok', dropped: 1, cost: 2, aiTokens: MONTHLY - 2 })
    expect(done.questions.map(({ type, passage }) => [type, text.includes(passage)])).toEqual([
      ['multiple-choice', true],
      ['match', true],
    ])

    model.behave = (_, due) => invented(due)
    expect(await fromMaterial(account, { text })).toMatchObject({
      error: { code: 'ai_no_passages' },
      aiTokens: MONTHLY - 2,
    })
    await expect(fromMaterial(account, { text: 'Мало.' })).rejects.toMatchObject({ code: 'material_short' })
  })

  test('from a deck rest on what its audience sees', async () => {
    const account = await anyone()
    const slides = [
      { ...listSlide('Лист', MATERIAL), notes: 'Тайна' },
      { ...listSlide('Тайна', ['Тайна']), hidden: true },
      question('Тайна', ['=a', 'b']),
    ]
    const done = await fromMaterial(account, { presentation_id: await account.createDeck(slides), num: 1 })
    expect(MATERIAL.join(' ')).toContain(done.questions[0].passage)
    expect(JSON.stringify(model.requests)).not.toContain('Тайна')
    const bare = { presentation_id: await account.createDeck() }
    await expect(fromMaterial(account, bare)).rejects.toMatchObject({ code: 'no_content_slides' })
  })
})

describe('a text', () => {
  const box = { content_width: 400, content_height: 130 }
  const long = 'Очень длинное предложение о воде. '.repeat(20).trim()

  test('that is too long for its box is asked for again, and then cut', async () => {
    model.behave = () => ({ reply: { lines: [long] } })
    const { content } = await (await anyone()).call(createText, {
      body: { ...box, topic: 'Вода', additional: 'для детей', lang: 'de' },
    })
    expect(content).toBe('Очень длинное предложение о воде. '.repeat(3).trim())
    expect(model.requests[1].messages.at(-1).content).toContain('Use at most 51')
    expect(model.requests[0].messages[1].content).toMatch(/для детей.*Write in German/s)
  })

  test('that is not shorter is no shortening, and costs nothing', async () => {
    const account = await server.account()
    const shorten = () => account.call(resizeText, { body: { ...box, content: long } })
    expect(await shorten()).toMatchObject({ content: expect.stringMatching(/^.{3,30}$/), cost: 1 })
    model.behave = () => ({ reply: { lines: [long] } })
    await expect(shorten()).rejects.toMatchObject({ code: 'ai_bad_reply' })
    expect(await balanceOf(account)).toBe(MONTHLY - 1)
  })

  test('is rewritten and translated line for line, and never cut', async () => {
    const account = await anyone()
    const body = { content: 'Один\n\nДва\nТри' }
    expect(
      (await account.call(rewriteText, { body: { ...body, type_text: 'simple' } })).content.split('\n'),
    ).toHaveLength(3)
    model.behave = () => ({ reply: { lines: [long, 'Two', 'Three'] } })
    const { content } = await account.call(translateText, { body: { ...body, ...box, lang_code: 'en' } })
    expect(content).toBe(`${long}\nTwo\nThree`)
  })

  test('costs nothing if its caller hangs up', async () => {
    const account = await server.account()
    model.hold()
    const [caller, { url, init }] = [
      new AbortController(),
      toRequest(createText, { body: { topic: 'Вода' } }, account.accessToken),
    ]
    fetch(server.origin + url, { ...init, signal: caller.signal }).catch(() => {})
    await expect.poll(() => model.requests.length).toBe(1)
    expect(await balanceOf(account)).toBe(MONTHLY - 1)
    caller.abort()
    await expect.poll(() => balanceOf(account)).toBe(MONTHLY)
  })
})

test('a picture is drawn at its ratio, and a refused one is refunded', async () => {
  const account = await server.account()
  async function draw(body) {
    const { generationId } = await account.call(generateArt, { query: {}, body: { text: 'Озеро', ...body } })
    return ended(() => account.call(generateArt, { query: { generation_id: generationId } }))
  }
  const { picture, aiTokens } = await draw({ width_ratio: 9, height_ratio: 16 })
  expect([aiTokens, picture.width / picture.height]).toEqual([MONTHLY - 5, expect.closeTo(9 / 16, 2)])
  pictures.fail('image', 'refuse')
  expect(await draw().finally(() => pictures.fail('image', null))).toMatchObject({
    error: { code: 'ai_refused' },
    aiTokens,
  })
  await expect(draw({ width_ratio: 9 })).rejects.toMatchObject({ code: 'invalid_request' })
})

test('a report covers the content slides for the estimated cost, is the deck’s one export, and goes with its user', async () => {
  const account = await server.account()
  const slides = [
    listSlide('Лист', MATERIAL),
    question('Тайна', ['=a', 'b']),
    listSlide('Корень', ['Пьёт воду']),
  ]
  const id_presentation = await account.createDeck(slides, 'Растения & <свет>')
  const estimate = () => account.call(reports.getAiReportCost, { query: { id_presentation } })
  expect(await estimate()).toEqual({ cost: 4, slides: 2, latest: null })

  const release = model.hold()
  const start = () => account.call(reports.startAiReport, { body: { id_presentation, type: 'docx' } })
  const query = { generation_uuid: (await start()).generationUuid }
  for (const second of [
    start,
    () => account.call(exportDeck, { body: { presentation_id: id_presentation, type: 'PDF' } }),
  ])
    await expect(second()).rejects.toMatchObject({
      code: 'export_running',
      detail: expect.stringMatching(/DOCX$/),
    })
  await expect.poll(() => model.requests.length).toBe(4)
  expect(JSON.stringify(model.requests)).not.toContain('Тайна')
  release()
  expect(await ended(() => account.call(reports.getAiReport, { query }))).toMatchObject({
    status: 'ok',
    cost: 4,
    aiTokens: MONTHLY - 4,
  })
  const file = await account.fetch(reports.getAiReportFile, { query })
  expect(await docxText(new Uint8Array(await file.arrayBuffer()))).toMatch(
    /Растения & <свет>.*Реки возвращают воду/s,
  )
  expect((await estimate()).latest.generationUuid).toBe(query.generation_uuid)

  await deleteAccount(server.services, account.user.id)
  await sweepGenerations(server.services)
  expect(await server.services.db.$count(generations, eq(generations.userId, account.user.id))).toBe(0)
  await expect(server.services.fileStore.get(`report.${query.generation_uuid}`)).rejects.toMatchObject({
    code: 'ENOENT',
  })
})

describe('tokens', () => {
  const withAi = async (changes, during) => {
    const { ai } = server.services.config
    const before = { ...ai }
    Object.assign(ai, changes)
    await during().finally(() => Object.assign(ai, before))
  }

  test('are never overdrawn by parallel requests', () =>
    withAi({ monthlyTokens: 3 }, async () => {
      const account = await server.account()
      const results = await Promise.allSettled(Array.from({ length: 12 }, () => write(account)))
      expect(results.filter(({ value }) => value)).toHaveLength(3)
      expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(9).fill('not_enough_tokens'))
      expect([await balanceOf(account), model.requests.length]).toEqual([0, 3])
    }))

  test('stop at the server’s daily cap, whoever asks, and flow again the next day', async () => {
    const accounts = await Promise.all([1, 2, 3, 4].map(() => server.account()))
    const { clock } = server.services
    const userId = accounts[0].user.id
    const [{ spent }] = await server.services.db
      .select({ spent: sql`-sum(amount)`.mapWith(Number) })
      .from(tokenEntries)
      .where(sql`generation_id is not null and day = ${new Date(clock.now()).toISOString().slice(0, 10)}`)
    await withAi({ dailyCap: spent + 2 }, async () => {
      const results = await Promise.allSettled(accounts.map(write))
      expect(results.map(({ reason }) => reason?.code).sort()).toEqual([
        'ai_daily_cap',
        'ai_daily_cap',
        undefined,
        undefined,
      ])
      server.travel(DAY_MS)
      const order = { userId, kind: 'text', subject: '', cost: 2 }
      expect(
        await entriesOf(await startGeneration(server.services, order, async () => ({ result: null }))),
      ).toContain('reserve -2')
    })
  })

  test('come anew each month without piling up, and a raised allowance applies at once', async () => {
    const account = await server.account()
    const balance = async () => (await readAccount(server.services, account.user.id)).aiTokens
    expect(account.user.aiTokens).toBe(MONTHLY)
    await write(account)
    await withAi({ monthlyTokens: MONTHLY + 50 }, async () => expect(await balance()).toBe(MONTHLY + 49))
    expect(await balance()).toBe(MONTHLY + 49)
    server.travel(32 * DAY_MS)
    expect(await Promise.all([balance(), balance(), balance()])).toEqual([MONTHLY, MONTHLY, MONTHLY])
  })

  test('have a ledger that the database lets nobody change, or refund twice', async () => {
    const { db } = server.services
    await write(await anyone())
    const [{ id: _, ...settled }] = await db
      .select()
      .from(tokenEntries)
      .where(eq(tokenEntries.kind, 'settle'))
      .limit(1)
    const refused = (statement, message) =>
      expect(statement).rejects.toMatchObject({ cause: { message: expect.stringContaining(message) } })
    await refused(db.update(tokenEntries).set({ amount: 1 }), 'append-only')
    await refused(db.delete(tokenEntries), 'append-only')
    await refused(db.insert(tokenEntries).values({ ...settled, kind: 'refund' }), 'token_entries_one_end')
  })

  test('are reserved by at most four generations of a user at a time', async () => {
    const account = await server.account()
    const release = model.hold()
    const running = [1, 2, 3, 4].map(() => write(account))
    await expect.poll(() => model.requests.length).toBe(4)
    await expect(write(account)).rejects.toMatchObject({ code: 'too_many_generations' })
    release()
    await Promise.all(running)
  })
})

test('a server that stops refunds what it was making; with no providers it offers nothing and charges nothing', async () => {
  const account = await server.account()
  const id_presentation = await account.createDeck([listSlide('Лист', MATERIAL)])
  model.hold()
  const id = await startDeck(account)
  await server.restart(
    Object.fromEntries(Object.keys({ ...model.settings, ...pictures.settings }).map((name) => [name, ''])),
  )
  expect(await deckStatus(account, id)).toMatchObject({ error: { code: 'ai_interrupted' } })

  expect(await account.call(getAiSettings, { query: {} })).toMatchObject({
    enabled: false,
    sources: ['none'],
  })
  const calls = [
    startDeck(account),
    write(account),
    account.call(questions.generateQuestions, { query: { prompt_type: 1, question: 'Вода' } }),
    account.call(questions.askAboutMaterial, { body: { text: MATERIAL.join() } }),
    account.call(reports.startAiReport, { body: { id_presentation } }),
    account.call(generateArt, { query: {}, body: { text: 'Озеро' } }),
  ]
  expect((await Promise.allSettled(calls)).map(({ reason }) => reason.code)).toEqual([
    ...Array(5).fill('ai_off'),
    'picture_source_off',
  ])
  expect(await balanceOf(account)).toBe(MONTHLY)
})
