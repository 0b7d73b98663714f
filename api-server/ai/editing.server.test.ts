import { eq } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import { balanceOf, ended, listSlide, MATERIAL } from '#e2e/harness/ai.ts'
import { aiServer, MONTHLY } from '#e2e/harness/ai-server.ts'
import { question } from '#e2e/harness/api.ts'
import { docxText } from '#e2e/harness/docx-files.ts'
import { questionDraft } from '#schema/ai/question.ts'
import { generateArt } from '#schema/api/ai-pictures.ts'
import * as questions from '#schema/api/ai-questions.ts'
import * as reports from '#schema/api/ai-report.ts'
import { createText, resizeText, rewriteText, translateText } from '#schema/api/ai-text.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { generations } from '#schema/db/ai.ts'
import { blankSlide } from '#schema/deck/deck.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { toRequest } from '#web/app/request.ts'
import { deleteAccount } from '../account/delete-account.ts'
import { sweepGenerations } from './generations/tend.ts'

const { server, model, pictures, slidesOf, anyone } = await aiServer()

describe('questions', () => {
  test('of every listed kind are ready to be played, and the difficulty reaches the model', async () => {
    const account = await server.account()
    const { prompts } = await account.call(questions.listPrompts, {})
    expect(prompts.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 13])
    for (const { id, prompt_type } of prompts) {
      const query = { prompt_type: id, difficulty: 'hard', question: 'Вода', num: 2 }
      const reply = await account.call(questions.generateQuestions, { query })
      expect(reply).toMatchObject({ cost: 2, questions: [{ type: prompt_type }, { type: prompt_type }] })
      const slides = await slidesOf(await account.createDeck(reply.questions.map(questionDraft)))
      expect(slides.flatMap((slide) => typeOf(slide).problems(slide))).toEqual([])
    }
    expect(model.requests.filter(({ messages }) => !messages[0].content.includes('Make it hard'))).toEqual([])
    expect(await balanceOf(account)).toBe(MONTHLY - 12)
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
