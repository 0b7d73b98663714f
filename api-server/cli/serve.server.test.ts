// The built command, as a process that can be killed.

import { setTimeout } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { startModelFake } from '#e2e/fakes/model.ts'
import { deckStatus, ended, generatedDeck, startDeck } from '#e2e/harness/ai.ts'
import { createAccount, question } from '#e2e/harness/api.ts'
import { connectDeck } from '#e2e/harness/deck-client.ts'
import { createEveryElement } from '#e2e/harness/every-element.ts'
import { exportEnd } from '#e2e/harness/exports.ts'
import { until } from '#e2e/harness/live.ts'
import { choose, openRoom } from '#e2e/harness/room.ts'
import { freePort, ServerProcess } from '#e2e/harness/server-process.ts'
import { testProcess } from '#e2e/harness/test-server.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { listSlides } from '#schema/api/presentations.ts'
import { setTitle } from '#schema/deck/commands/slides.ts'

const model = await startModelFake()
afterAll(model.close)
const { server, settings } = await testProcess(model.settings)

test("it prints its address and the operator's link", () => {
  expect(server.output).toContain(`Local:    ${server.origin}`)
  expect(server.output).toMatch(/\/operator\/[\w-]{40,}/)
})

test('a bad setting stops the start with its name and no stack', async () => {
  const bad = new ServerProcess({ ...settings, SIGNUP: 'maybe' })
  await expect(bad.start()).rejects.toThrow('exited with 1')
  expect(bad.output).toBe('SIGNUP must be one of: open, closed\n')
})

test.skipIf(settings.DATABASE_URL)('a second server on the same PGlite folder is refused', async () => {
  const second = new ServerProcess({ ...settings, PORT: String(await freePort()) })
  await expect(second.start()).rejects.toThrow(/Another Rostra is using/)
})

test('every acknowledged edit outlives SIGKILL', async () => {
  const owner = await createAccount(server.origin)
  const deckId = await owner.createDeck()
  const editor = await connectDeck(owner, deckId).saved()
  const [{ id }] = editor.deck().slides
  for (let count = 1; count <= 40; count++) setTitle(editor.doc, id, 'x'.repeat(count))
  await editor.saved()
  await server.stop('SIGKILL')
  // So that it cannot send the edits again.
  editor.close()
  await server.start()
  const { slides } = await owner.call(listSlides, { query: { presentation_id: deckId } })
  expect(slides.map((slide) => slide.contentSlide[0].content)).toEqual(['x'.repeat(40)])
})

test('SIGKILL amid a burst of answers loses none and doubles none', async () => {
  const room = await openRoom(await createAccount(server.origin), [
    question('Q', ['=a', 'b'], { timeLimit: 120 }),
  ])
  const phones = await Promise.all(Array.from({ length: 60 }, (_, n) => room.join(`P${n}`)))
  await room.presenter.step(1)
  // These leave once acknowledged, so their answers can come back only from the log.
  await Promise.all(phones.slice(0, 20).map((phone) => choose(phone, 'a').then(phone.close)))
  const inFlight = phones.slice(20).map((phone) => choose(phone, 'a'))
  await inFlight[0]
  await server.stop('SIGKILL')
  await server.start()

  expect(await Promise.all(inFlight)).toEqual(Array(40).fill(null))
  const { stage } = await until(room.presenter.store, (state) => state.stage.phase === 'reveal')
  expect(stage.results).toMatchObject({ answered: 60, tally: [60, 0] })
  expect((await room.results()).participants.map(({ score }) => score)).toEqual(Array(60).fill(1))
})

test('after SIGKILL an export is finished, and a generation is refunded so that another can start', async () => {
  const owner = await createAccount(server.origin)
  const body = { presentation_id: await createEveryElement(owner), type: 'PDF' }
  model.hold()
  const generation = await startDeck(owner)
  const { generationUuid } = await owner.call(exportDeck, { body })
  // Usually the job has been taken by then. Wherever the kill falls, the export must end.
  await setTimeout(300)
  await server.stop('SIGKILL')
  await server.start()
  expect((await exportEnd(owner, generationUuid)).status).toBe('ok')
  const { aiTokens } = owner.user
  expect(await ended(() => deckStatus(owner, generation))).toMatchObject({
    error: { code: 'ai_interrupted' },
    aiTokens,
  })
  model.reset()
  expect(await generatedDeck(owner)).toMatchObject({ status: 'ok', aiTokens: aiTokens - 12 })
})
