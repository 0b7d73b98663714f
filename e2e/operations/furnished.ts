// A server with something of every stored kind in it, and all that its owner can see of that.

import { createHash } from 'node:crypto'
import * as Y from 'yjs'
import { signIn } from '#schema/api/auth.ts'
import { uploadPicture } from '#schema/api/files.ts'
import { listGroupMembers } from '#schema/api/group-members.ts'
import { getChat, getParticipant, getQa, getReport, getResults, repairGrading } from '#schema/api/reports.ts'
import { createSession } from '#schema/api/sessions.ts'
import { getVersion, saveVersion } from '#schema/api/versions.ts'
import { addComment } from '#schema/deck/commands/comments.ts'
import { setNotes } from '#schema/deck/commands/slides.ts'
import { readThreads } from '#schema/deck/comments.ts'
import { deckFiles } from '#schema/deck/deck.ts'
import { readDeck } from '#schema/deck/read.ts'
import { Caller, createAccount, PASSWORD, question } from '../harness/api.ts'
import { connectDeck } from '../harness/deck-client.ts'
import { createEveryElement } from '../harness/every-element.ts'
import { laterTypes } from '../harness/every-type.ts'
import { playEveryType, SUMS } from '../harness/lesson.ts'
import { until } from '../harness/live.ts'
import { choose, enterRoom, openRoom } from '../harness/room.ts'
import { twoColorPicture } from '../harness/slides.ts'

async function selfPaced(owner) {
  const id_presentation = await owner.createDeck(SUMS, 'Домашняя работа')
  const id_user_group = await owner.createGroup([
    'Ян Ли yan@school.example',
    'Алёна Ёлкина alyona@school.example',
    'Лев Ким',
  ])
  const body = { id_presentation, id_user_group, mode: 'timed' }
  const room = await enterRoom(owner, await owner.call(createSession, { body }))
  const phone = await room.join('', 'yan@school.example')
  await room.join('Ким Лев')
  await room.presenter.start()
  for (const [step, text] of ['4', '7'].entries()) {
    await phone.go(step)
    await choose(phone, text)
  }
  await phone.go(2)
  await room.presenter.finish()
  return { groupId: id_user_group, sessionId: room.session.id }
}

/** Teams with nicknames, Q&A, a switch, the later types, a second vote, extra time, a hidden answer and every repair. */
async function repaired(owner) {
  const file = new File([await twoColorPicture().toBuffer()], 'map')
  const { number, scale, pin } = laterTypes((await owner.call(uploadPicture, { query: {}, file })).id)
  const typed = {
    type: 'open',
    title: '$x^2$',
    options: [{ text: 'квадрат', correct: true }],
    settings: { twoRounds: true, explanation: 'Так' },
  }
  const settings = { qa: true, nicknames: true, teams: 'assigned', teamNames: ['Лисы', 'Совы'] }
  const { presenter, join, session } = await openRoom(owner, [number, scale, pin, typed], { settings })
  const [anna] = [await join('Аня'), await join('Борис')]
  await presenter.giveExtraTime(1, 2)
  await presenter.setExtra('chat', true)
  for (const [at, answer] of ['9,5', [1, 5], [300, 400], 'куб', 'степень'].entries()) {
    await (at < 4 ? presenter.step(1) : presenter.revote())
    await until(anna.store, ({ stage }) => stage.round === at + 1)
    await anna.answer(answer)
  }
  await presenter.hide('куб')
  await anna.ask('Почему?', false)
  await anna.upvote(0)
  await presenter.moderate('answered', 0)
  await presenter.finish()
  for (const change of [
    { kind: 'key', position: 0, key: [{ value: 9.8, tolerance: 0.5 }] },
    { kind: 'accept', position: 3, text: 'степень' },
    { kind: 'void', position: 2, voided: true },
    { kind: 'ranking', byAccuracy: true },
  ])
    await owner.call(repairGrading, { body: { session_id: session.id, change } })
  return session.id
}

/** Аня has answered its open question, Борис has not, and a third was put out. */
async function unfinished(owner) {
  const room = await openRoom(owner, [question('Открытый вопрос', ['=да', 'нет'], { timer: false })])
  const [anna, boris] = [await room.join('Аня'), await room.join('Борис'), await room.join('Лишний')]
  await room.presenter.kick(3)
  await room.presenter.step(1)
  await choose(anna, 'да')
  return { session: { id: room.session.id, code: room.session.code }, tokens: [anna.token, boris.token] }
}

/** Returns plain data, by which `observe` finds it all again. */
export async function furnish(origin: string) {
  const owner = await createAccount(origin, 'Мария «\\» O’Neil')
  const deckId = await createEveryElement(owner)
  const version = await owner.call(saveVersion, { body: { presentation_id: deckId, name: 'До правки' } })
  const editor = await connectDeck(owner, deckId).saved()
  setNotes(editor.doc, editor.deck().slides[0].id, 'Заметка\nв две строки 😀')
  addComment(
    editor.doc,
    { authorId: owner.user.id, at: 1 },
    { slideId: editor.deck().slides[0].id },
    'Поправить',
  )
  await editor.saved()
  editor.close()
  const [{ session }, homework] = [await playEveryType(owner), await selfPaced(owner)]
  return {
    ...{ email: owner.user.email, deckId, versionId: version.id, groupId: homework.groupId },
    sessionIds: [session.id, homework.sessionId, await repaired(owner)],
    unfinished: await unfinished(owner),
  }
}

export async function signedIn(origin: string, { email }) {
  const granted = await new Caller(origin).call(signIn, { body: { email, password: PASSWORD } })
  return Object.assign(new Caller(origin, granted.accessToken), granted)
}

export async function observe(origin: string, keys) {
  const owner = await signedIn(origin, keys)
  const editor = await connectDeck(owner, keys.deckId).saved()
  const [deck, threads] = [editor.deck(), readThreads(editor.doc)]
  editor.close()
  const { update } = await owner.call(getVersion, {
    query: { presentation_id: keys.deckId, version_id: keys.versionId },
  })
  const version = new Y.Doc()
  Y.applyUpdate(version, Buffer.from(update, 'base64'))
  const pictures = deckFiles(deck).map(async (id) => {
    const response = await fetch(`${origin}/files/${id}`)
    return `${response.status} ${createHash('sha256')
      .update(Buffer.from(await response.arrayBuffer()))
      .digest('hex')}`
  })
  const reports = keys.sessionIds.map(async (session_id) => {
    const query = { session_id, limit: 100 }
    // The link carries this server's address.
    const {
      session: { link: _link, ...session },
      ...report
    } = await owner.call(getReport, { query })
    const [results, chat] = [await owner.call(getResults, { query }), await owner.call(getChat, { query })]
    return {
      session,
      report,
      results,
      chat,
      qa: await owner.call(getQa, { query }),
      first: await owner.call(getParticipant, { query: { session_id, seat: 1 } }),
    }
  })
  const seen = {
    user: { id: owner.user.id, name: owner.user.name },
    deck,
    threads,
    version: readDeck(version).slides.map(({ id, notes }) => `${id} ${notes}`),
    pictures: await Promise.all(pictures),
    reports: await Promise.all(reports),
    members: await owner.call(listGroupMembers, { params: { id: keys.groupId }, query: {} }),
  }
  const plain = JSON.stringify(seen).replaceAll(origin, '')
  return JSON.parse(plain)
}

/** The phones come back with their old tokens, and the question is played out. Returns their scores. */
export async function resume(origin: string, keys) {
  const room = await enterRoom(await signedIn(origin, keys), keys.unfinished.session)
  const phones = await Promise.all(keys.unfinished.tokens.map((token) => room.connect(token)))
  await choose(phones[1], 'нет')
  await Promise.all(phones.map((phone) => until(phone.store, ({ stage }) => stage?.phase === 'reveal')))
  return phones.map((phone) => `${phone.me().name} ${phone.me().score}`)
}
