// Plays a whole session over real sockets, for tests of what is left of it afterwards.
import { randomUUID } from 'node:crypto'
import { createSession } from '#schema/api/sessions.ts'
import { connectParticipant } from '#web/live-client/participant.ts'
import { connectPresenter } from '#web/live-client/presenter.ts'
import { type Account, question } from './api.ts'
import { EVERY_TYPE } from './every-type.ts'
import { endpoint, until } from './live.ts'

export const SUMS = [question('2 + 2', ['=4', '5']), question('3 + 3', ['=6', '7'])]
export const PRANK = '<img src=x onerror=alert(1)>'

/** An answer in words, as the slide takes it: an option's text, items in their order, or what is typed. */
function answerOf({ options, items }, said) {
  if (Array.isArray(said)) return said.map((text) => items.indexOf(text))
  return options ? [options.find(({ text }) => text === said).id] : said
}

/** Each of `people` is a name, or `[name, e-mail]`. */
export async function startLesson(host: Account, deckId: number, people, setup = {}) {
  const session = await host.call(createSession, { body: { id_presentation: deckId, ...setup } })
  const place = endpoint(host.origin, session.code)
  const presenter = connectPresenter(place, async () => host.accessToken)
  await until(presenter.store, ({ stage }) => stage)
  const phones = []
  for (const person of people) {
    const phone = connectParticipant(place, randomUUID())
    phones.push(phone)
    await until(phone.store, ({ me }) => me)
    await phone.join(...[person].flat())
  }
  const leave = () => [presenter, ...phones].map((each) => each.close())
  return {
    session,
    presenter,
    phones,
    leave,
    /** Shows the next slide. The phones give these answers in turn, and one with none stays silent. */
    async ask(...answers) {
      await presenter.step(1)
      const { position } = presenter.store.getState().stage
      for (const [at, said] of answers.entries()) {
        if (said === undefined) continue
        const { stage } = await until(phones[at].store, (state) => state.stage?.position === position)
        const refusal = await phones[at].answer(answerOf(stage.slide.view, said))
        if (refusal) throw new Error(`“${said}” was refused: ${refusal}`)
      }
      await presenter.closeAnswers()
    },
    finish: () => presenter.finish().then(leave),
  }
}

const { content: _content, qr: _qr, leaderboard: _leaderboard, ...ASKED } = EVERY_TYPE
const [MOONS, PLANETS] = [
  ['Земля', 'Марс', 'Сатурн', 'Юпитер'],
  ['Меркурий', 'Венера', 'Земля', 'Марс'],
]
const swapped = ([first, second, ...rest]) => [second, first, ...rest]

/** A finished session with every kind of question, a wheel and a chat. Аня gets all 5 right, Борис 3, 王芳 1. */
export async function playEveryType(host: Account, name = 'Солнечная система') {
  const deckId = await host.createDeck(Object.values(ASKED), name, { chat: true })
  const people = [['Аня', 'anna@school.example'], ['Борис', 'boris@school.example'], '王芳', PRANK]
  const lesson = await startLesson(host, deckId, people)
  await lesson.ask('Юпитер', 'Юпитер', 'Сатурн', 'Сатурн')
  await lesson.ask('Ёлка', ' елка ', 'Сосна у дома', '=1+1')
  await lesson.ask(MOONS, swapped(MOONS), swapped(MOONS))
  await lesson.ask(PLANETS, swapped(PLANETS), swapped(PLANETS), swapped(PLANETS))
  await lesson.ask('Верно', 'Верно', 'Верно', 'Неверно')
  await lesson.ask('На Марс', 'На Марс', 'На Луну', 'Останемся дома')
  await lesson.ask('Сутки на Венере длиннее, чем год', 'Кольца Сатурна изо льда', '土星的光环', PRANK)
  await lesson.ask('звёзды', 'Звезды', '宇宙', 'тишина')
  await lesson.presenter.step(1)
  await lesson.presenter.spin()
  await lesson.phones[1].say('А это будет в контрольной?')
  await lesson.presenter.announce('Будет')
  await lesson.finish()
  return { deckId, session: lesson.session }
}

/** A finished session of one question. */
export async function held(host: Account, deckId: number, people, answers, setup = {}) {
  const lesson = await startLesson(host, deckId, people, setup)
  await lesson.ask(...answers)
  await lesson.finish()
  return lesson.session
}

/** As the screens do, asks until nothing is left to sum up. */
export async function settled(host: Account, call, input) {
  for (;;) {
    const reply = await host.call(call, input)
    if (reply.pending === 0) return reply
  }
}
