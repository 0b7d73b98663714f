import { randomUUID } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import sharp from 'sharp'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { readConfig } from '#api-server/platform/config.ts'
import { createFileStore } from '#api-server/platform/files.ts'
import { packagePath } from '#api-server/platform/package-root.ts'
import { WRONG_CODES_PER_ADDRESS } from '#collab-server/live/codes.ts'
import { signIn } from '#schema/api/auth.ts'
import { checkOut } from '#schema/api/billing.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { uploadPicture } from '#schema/api/files.ts'
import { getImport, startImport } from '#schema/api/imports.ts'
import { listSlides } from '#schema/api/presentations.ts'
import { removeMember, shareWith } from '#schema/api/sharing.ts'
import { setNotes, setTitle } from '#schema/deck/commands/slides.ts'
import { startModelFake } from '../fakes/model.ts'
import { startYooKassaFake } from '../fakes/yookassa.ts'
import { balanceOf, deckStatus, ended, generatedDeck, startDeck } from '../harness/ai.ts'
import { Caller, createAccount, PASSWORD, question } from '../harness/api.ts'
import { connectDeck } from '../harness/deck-client.ts'
import { exportEnd, exportFile } from '../harness/exports.ts'
import { until } from '../harness/live.ts'
import { choose, enterRoom, openRoom, rawSocket } from '../harness/room.ts'
import { at, PROGRAMS, testCluster } from './cluster.ts'
import { lacks, startS3 } from './programs.ts'

const SLIDES = [question('One', ['=a', 'b'], { timeLimit: 120 }), question('Two', ['c', '=d'])]

describe.skipIf(lacks(...PROGRAMS, 'weed'))('two nodes', () => {
  const cluster = testCluster()
  let [a, b, s3, model, kassa] = []
  beforeAll(async () => {
    model = cluster.kept(await startModelFake())
    kassa = cluster.kept(await startYooKassaFake())
    s3 = cluster.kept(await startS3())
    await cluster.open({ ...s3.settings, ...model.settings })
    ;[a, b] = cluster.nodes
  })
  const account = (name?: string) => createAccount(cluster.origin, name)
  const share = (owner, presentation_id, { user }, role = 'editor') =>
    owner.call(shareWith, { body: { presentation_id, email: user.email, role } })
  const busIs = (up) => Promise.all([a, b].map((node) => expect.poll(() => node.gauge('bus_up')).toBe(up)))

  test('that start together on an empty database run each migration once', async () => {
    const { entries } = JSON.parse(await readFile(packagePath('migrations/meta/_journal.json'), 'utf8'))
    const applied = await cluster.postgres.query(
      'select created_at from drizzle.__drizzle_migrations order by id',
    )
    expect(applied.map((row) => Number(row.created_at))).toEqual(entries.map(({ when }) => when))
  })

  test('co-editors on different nodes converge, see each other, and see each other go', async () => {
    const [owner, colleague] = [await account('Мария'), await account('Олег')]
    const deckId = await owner.createDeck(SLIDES)
    await share(owner, deckId, colleague)
    const here = await connectDeck(at(a, owner), deckId).saved()
    here.provider.awareness.setLocalState({})
    const there = await connectDeck(at(b, colleague), deckId).saved()
    there.provider.awareness.setLocalState({})
    const seenBy = ({ provider }) =>
      [...provider.awareness.getStates().values()].flatMap(({ user }) => user?.name ?? [])
    await expect.poll(() => [seenBy(here), seenBy(there)]).toEqual([['Олег'], ['Мария']])

    const [{ id }] = here.deck().slides
    for (let count = 0; count < 20; count++) {
      for (const [client, letter] of [
        [here, 'a'],
        [there, 'b'],
      ])
        setNotes(client.doc, id, client.deck().slides[0].notes + letter)
    }
    await expect
      .poll(() => [here, there].map((client) => client.deck().slides[0].notes.length))
      .toEqual([40, 40])
    expect(here.deck()).toEqual(there.deck())
    there.close()
    await expect.poll(() => seenBy(here)).toEqual([])
  })

  test('one room spans both: seats, presence, answers, chat, reactions and the reveal', async () => {
    const room = await openRoom(at(a, await account()), SLIDES, { settings: { chat: true, reactions: true } })
    const phones = await Promise.all(
      Array.from({ length: 40 }, () => room.join('Аня', undefined, cluster.origin)),
    )
    expect(Math.min(await a.gauge('phones'), await b.gauge('phones'))).toBeGreaterThan(5)
    const far = await room.join('Борис', undefined, b.origin)
    await until(room.presenter.store, ({ totals }) => totals.online === 41)
    expect(new Set(phones.map((phone) => phone.me().name)).size).toBe(40)

    far.react(2)
    await until(room.presenter.store, ({ reactions }) => reactions[2] === 1)
    await far.say('Слышно?')
    await Promise.all(phones.map((phone) => until(phone.store, ({ chat }) => chat[0]?.text === 'Слышно?')))
    await room.presenter.step(1)
    await Promise.all([choose(far, 'b'), ...phones.map((phone) => choose(phone, 'a'))])
    const { stage, answers } = await until(
      room.presenter.store,
      (state) => state.stage.phase === 'reveal' && state.totals.answered === 41,
    )
    expect([stage.results.tally, Object.keys(answers).length]).toEqual([[40, 1], 41])
    await Promise.all(phones.map((phone) => until(phone.store, ({ me }) => me.score === 1)))

    far.close()
    await until(room.presenter.store, ({ seats }) => seats[41].online === false)
  })

  test("phones on the other node know whether a presenter is there, and a seat's newer socket wins", async () => {
    const room = await openRoom(at(a, await account()), SLIDES)
    const phone = await room.join('Аня', undefined, b.origin)
    room.presenter.close()
    await until(phone.store, ({ stage }) => !stage.hostPresent)
    await room.present()
    await until(phone.store, ({ stage }) => stage.hostPresent)

    expect((await room.connect(phone.token, a.origin)).me()).toMatchObject({ name: 'Аня' })
    await until(phone.store, ({ status }) => status === 'already_connected')
  })

  async function revokeAcross() {
    const [owner, colleague] = [await account(), await account()]
    const room = await openRoom(at(a, owner), SLIDES)
    await share(owner, room.deckId, colleague)
    const editor = await connectDeck(at(b, colleague), room.deckId).saved()
    const { presenter } = await enterRoom(at(b, colleague), room.session)
    await at(a, owner).call(removeMember, {
      query: { presentation_id: room.deckId, user_id: colleague.user.id },
    })
    await expect.poll(() => editor.reasons).toContain('no_access')
    await until(presenter.store, ({ status }) => status === 'forbidden')
  }

  test(
    "access that is taken away on one node ends the editor's and the presenter's sockets on the other",
    revokeAcross,
  )

  test('guesses at a password are counted over both, even when sent at once', async () => {
    const { user } = await account()
    const attempt = (node, password) =>
      new Caller(node.origin)
        .call(signIn, { body: { email: user.email, password } })
        .catch(({ code }) => code)
    const codes = await Promise.all(Array.from({ length: 16 }, (_, n) => attempt(n % 2 ? a : b, 'a guess')))
    expect(codes.filter((code) => code === 'wrong_password')).toHaveLength(10)
    expect(await attempt(cluster, PASSWORD)).toBe('too_many_attempts')
  })

  test('so are wrong codes, while a code that the address has used on either stays open', async () => {
    const [used, other] = [await openRoom(await account(), SLIDES), await openRoom(await account(), SLIDES)]
    const look = async ({ origin }, code) =>
      (
        await fetch(`${origin}/api/check-connection-limit-exceeded?session_code=${code}`, {
          headers: { 'x-forwarded-for': '192.0.2.7' },
        })
      ).status
    expect(await look(a, used.session.code)).toBe(200)
    for (let count = 0; count < WRONG_CODES_PER_ADDRESS; count++)
      expect(await look(count % 2 ? a : b, 900_000_000 + count)).toBe(404)
    expect([await look(b, other.session.code), await look(b, used.session.code)]).toEqual([429, 200])
    // The proxy replaces the header, so the same call through it is another visitor's.
    expect(await look(cluster, other.session.code)).toBe(200)
  })

  test('files go to S3: a picture, an import and an export made on one node are there on the other', async () => {
    const owner = await account()
    const png = await sharp({ create: { width: 40, height: 30, channels: 3, background: 'red' } })
      .png()
      .toBuffer()
    const { url } = await at(a, owner).call(uploadPicture, { query: {}, file: new File([png], 'red.png') })
    expect(await sharp(await (await fetch(b.origin + url)).arrayBuffer()).metadata()).toMatchObject({
      width: 40,
    })

    const file = new File(['Столица Франции? {=Париж ~Лион}'], 'вопросы.gift')
    const { generationUuid } = await owner.call(startImport, { query: {}, file })
    const { presentationId } = await ended(() =>
      owner.call(getImport, { query: { generation_uuid: generationUuid } }),
    )
    const { content } = await exportFile(owner, exportDeck, {
      body: { presentation_id: presentationId, type: 'PDF' },
    })
    expect(content.subarray(0, 5).toString()).toBe('%PDF-')
    for (const node of [a, b]) expect(await readdir(node.DATA_DIR)).not.toContain('files')
  })

  test('the S3 store lists past one page, tells a missing file, and names a refusal', async () => {
    const settings = { ...s3.settings, S3_PREFIX: 'many' }
    const store = createFileStore(readConfig(settings))
    const keys = Array.from({ length: 1030 }, (_, n) => `Key_${n}.x`)
    for (let from = 0; from < keys.length; from += 50)
      await Promise.all(keys.slice(from, from + 50).map((key) => store.put(key, Buffer.from(key))))
    await store.delete(keys.pop())
    const listed = []
    for await (const key of store.keys()) listed.push(key)
    expect(listed.sort()).toEqual(keys.sort())
    await expect(store.get('Key_1029.x')).rejects.toMatchObject({ code: 'ENOENT' })
    const stranger = await cluster.newNode({ S3_SECRET_ACCESS_KEY: 'not the right one' })
    await expect(stranger.start()).rejects.toThrow(/S3_BUCKET cannot be used.*SignatureDoesNotMatch/)
  })

  test("a dead node's export is finished, and its generation refunded, by the other", async () => {
    const owner = await account()
    const doomed = await cluster.newNode()
    await doomed.start()
    model.hold()
    const generation = await startDeck(at(doomed, owner))
    const body = { presentation_id: await owner.createDeck(SLIDES), type: 'PDF' }
    // The others stand still, so that it is the one to take the job.
    const signal = (name) => void [a, b].map(({ child }) => child.kill(name))
    onTestFinished(() => signal('SIGCONT'))
    signal('SIGSTOP')
    const { generationUuid } = await at(doomed, owner).call(exportDeck, { body })
    const held = 'select from exports where id = $1 and held_until is not null'
    await expect
      .poll(async () => (await cluster.postgres.query(held, [generationUuid])).length, { interval: 5 })
      .toBe(1)
    await doomed.stop('SIGKILL')
    signal('SIGCONT')
    model.reset()
    expect((await exportEnd(owner, generationUuid, 200)).status).toBe('ok')
    expect((await ended(() => deckStatus(owner, generation))).error.code).toBe('ai_interrupted')
    expect(await generatedDeck(owner)).toMatchObject({ status: 'ok', aiTokens: owner.user.aiTokens - 12 })
    await busIs(1)
  })

  test('a payment that two nodes hear of at once is credited once', async () => {
    const shops = [await cluster.newNode(kassa.settings), await cluster.newNode(kassa.settings)]
    onTestFinished(() => Promise.all(shops.map((node) => node.stop())))
    await Promise.all(shops.map((node) => node.start()))
    const buyer = at(shops[0], await account())
    const before = await balanceOf(buyer)
    const { id } = await buyer.call(checkOut, { body: { goods: { kind: 'tokens', tokens: 100 } } })
    const [remote] = kassa.madeFor(id)
    await kassa.pay(remote.id)
    const body = JSON.stringify({ type: 'notification', event: 'payment.succeeded', object: remote })
    const hooks = [...shops, ...shops].map(({ origin }) =>
      fetch(`${origin}/api/billing/yookassa`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      }),
    )
    expect((await Promise.all(hooks)).map(({ status }) => status)).toEqual([200, 200, 200, 200])
    expect(await balanceOf(buyer)).toBe(before + 100)
  })

  test('each role does its own part and no other', async () => {
    const split = await Promise.all(['api', 'collab', 'jobs'].map((ROLES) => cluster.newNode({ ROLES })))
    const [api, collab, jobs] = split
    onTestFinished(() => Promise.all([...split.map((node) => node.stop()), a.start(), b.start()]))
    await Promise.all([a.stop(), b.stop(), api.start(), collab.start()])
    const owner = await createAccount(api.origin)
    const presentation_id = await owner.createDeck(SLIDES)
    const editor = await connectDeck(at(collab, owner), presentation_id).saved()
    setTitle(editor.doc, editor.deck().slides[0].id, 'Edited')
    await editor.saved()
    expect(JSON.stringify(await owner.call(listSlides, { query: { presentation_id } }))).toContain('Edited')
    await expect(rawSocket(api.origin, '/collab')).rejects.toThrow('Unexpected server response')
    expect((await fetch(`${collab.origin}/api/server`)).status).toBe(404)

    const { generationUuid } = await owner.call(exportDeck, { body: { presentation_id, type: 'PPTX' } })
    expect(await api.metrics()).toContain('rostra_jobs{queue="deck-export",state="created"} 1')
    await jobs.start()
    expect((await exportEnd(owner, generationUuid)).status).toBe('ok')
    for (const { origin } of split) expect((await fetch(`${origin}/api/health`)).status).toBe(200)
  })

  test('without Redis, a room still spans both, access is still taken away, and a node still starts', async () => {
    await cluster.redis.stop()
    await busIs(0)
    await b.stop()
    await b.start()
    const room = await openRoom(at(a, await account()), SLIDES)
    const phone = await room.join('Аня', undefined, b.origin)
    await room.presenter.step(1)
    expect(await choose(phone, 'a')).toBeNull()
    await until(room.presenter.store, ({ stage }) => stage.phase === 'reveal')
    await revokeAcross()

    await cluster.redis.start()
    await busIs(1)
    await until(room.presenter.store, ({ totals }) => totals.online === 1)
    expect(phone.store.getState().stage.hostPresent).toBe(true)
  })

  test('a wrong password for Redis stops the start', async () => {
    const node = await cluster.newNode({
      REDIS_URL: cluster.redis.url.replace(cluster.redis.password, randomUUID()),
    })
    await expect(node.start()).rejects.toThrow(/REDIS_URL is refused: WRONGPASS/)
  })

  test('metrics are not on the public port, and the logs are JSON with no secret or token', async () => {
    expect(await a.metrics()).toMatch(/rostra_call_seconds_count\{method="(GET|POST)",route="\/api\//)
    expect(await (await fetch(`${cluster.origin}/metrics`)).text()).not.toContain('rostra_')
    const guest = new Caller(cluster.origin)
    const { accessToken } = await guest.call(signIn, {
      body: { email: (await account()).user.email, password: PASSWORD },
    })
    await fetch(`${cluster.origin}/api/check-recovery-token/a-recovery-token`)
    const logged = [a, b, cluster.nginx].map(({ output }) => output).join('')
    const messages = (a.output + b.output)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg)
    expect(messages).toEqual(expect.arrayContaining(['A call', 'Redis is out of reach', 'Redis is back']))
    const secrets = [cluster.redis.password, s3.settings.S3_SECRET_ACCESS_KEY, accessToken, PASSWORD]
    for (const secret of [...secrets, 'a-recovery-token', '/operator/', '@example.org'])
      expect(logged).not.toContain(secret)
  })
})
