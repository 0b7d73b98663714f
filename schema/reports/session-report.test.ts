import { expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { draft } from '#e2e/harness/every-type.ts'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { hardestOf } from './report.ts'

const sums = (count, settings) =>
  Array.from({ length: count }, (_, at) => question(`Q${at}`, ['=a', 'b', 'c'], settings))

/** Each round is a letter for each seat, or a dot for silence. Seat n answers after n seconds. */
function play(drafts, rounds: string[], { closed = true } = {}) {
  const slides = slidesOf(...drafts)
  const room = game(slides, rounds[0].length)
  for (const [position, picks] of rounds.entries()) {
    const now = position * 60_000
    room.next(now)
    for (const [at, pick] of [...picks].entries()) {
      const value = [slides[position].options.find(({ text }) => text === pick)?.id]
      if (pick !== '.')
        room.run({ type: 'answer', seat: at + 1, round: room.state.lastRound, value }, now + (at + 1) * 1000)
    }
  }
  if (closed) room.run({ type: 'finish' }, rounds.length * 60_000)
  return room
}

test('completion counts silence, accuracy does not, and a survey counts for completion alone', () => {
  const { summary, participants } = play(
    [...sums(2), draft('poll', 'P', ['a', 'b'])],
    ['aab.', 'ab..', 'bb..'],
  ).report()
  expect(summary).toEqual({
    byAccuracy: false,
    ...{ participants: 4, questions: 3, graded: 2, answers: 7, completed: 2, completion: 7 / 12 },
    ...{ gradedAnswers: 5, rightAnswers: 3, accuracy: 3 / 5, result: 3 / 8, averageScore: 0.75 },
    ...{ averageMs: Math.round(12_000 / 7), durationMs: 180_000, spread: [2, 0, 1, 0, 1] },
  })
  expect(participants.map(({ result, answered }) => [result, answered])).toEqual([
    [1, 3],
    [0.5, 3],
    [0, 1],
    [0, 0],
  ])
})

test('a fast 8 of 10 can outscore a slow 10 of 10, and the report shows both figures', () => {
  const slides = slidesOf(...sums(10, { speed: true, minPoints: 500, maxPoints: 1000 }))
  const room = game(slides, 2)
  for (const [position, { options }] of slides.entries()) {
    const now = position * 60_000
    room.next(now)
    const answer = (seat, pick, after) =>
      room.run({ type: 'answer', seat, round: room.state.lastRound, value: [options[pick].id] }, now + after)
    answer(2, position < 8 ? 0 : 1, 0)
    answer(1, 0, 27_000)
  }
  expect(room.finish()).toMatchObject([
    { seat: 2, rank: 1, score: 8000, right: 8 },
    { seat: 1, rank: 2, score: 5500, right: 10 },
  ])
})

test('equal scores share a place', () => {
  expect(
    play(sums(2), ['aaab', 'abbb'])
      .report()
      .participants.map(({ rank }) => rank),
  ).toEqual([1, 2, 2, 4])
})

test('the hardest questions are those that fewest got right, and never one that all did', () => {
  const { questions } = play(sums(4), ['aab', 'aaa', 'bcb', '...']).report()
  expect(hardestOf(questions).map(({ title }) => title)).toEqual(['Q2', 'Q0'])
})

test('a question that is still open shows its answers and grades nobody yet', () => {
  const report = play(sums(3), ['ab', 'a.'], { closed: false }).report()
  expect(report.questions).toMatchObject([
    { open: false, graded: true, accuracy: 0.5 },
    { open: true, graded: false, answered: 1, accuracy: null },
  ])
  expect([report.verdictsOf(1), report.verdictsOf(2)]).toEqual([
    ['right', 'given'],
    ['wrong', 'none'],
  ])
  expect(report.participants[0]).toMatchObject({ score: 1, result: 1 })
})

test('someone who was removed is in no figure', () => {
  const room = play(sums(1), ['abb'], { closed: false })
  room.run({ type: 'kick', seat: 2 })
  const { summary, questions, seatsThatAnswered } = room.report()
  expect(summary).toMatchObject({ participants: 2, answers: 2, completion: 1 })
  expect([questions[0].rows.map(({ count }) => count), seatsThatAnswered(0)]).toEqual([
    [1, 1, 0],
    [1, 3],
  ])
})

test('an empty run has nothing to divide by', () => {
  expect(game(slidesOf(...sums(1)), 0).report().summary).toMatchObject({
    ...{
      participants: 0,
      completion: null,
      accuracy: null,
      averageScore: null,
      averageMs: null,
      durationMs: null,
    },
  })
})

test('whoever joins after the first question is late, and a run that is left open lasts to its latest answer', () => {
  const room = play(sums(2, { timer: false }), ['a'], { closed: false })
  room.run({ type: 'join' }, 30_000)
  room.next(60_000)
  const value = [room.state.snapshot.slides[1].options[0].id]
  room.run({ type: 'answer', seat: 2, round: 2, value }, 65_000)
  const { participants, summary } = room.report()
  expect([summary.durationMs, ...participants.map(({ late }) => late)]).toEqual([65_000, false, true])
})
