import fc from 'fast-check'
import { expect, test } from 'vitest'
import { EVERY_TYPE, laterTypes } from '#e2e/harness/every-type.ts'
import { game, nameOf, slidesOf } from '#e2e/harness/game.ts'
import { apply } from './apply.ts'
import { countedOf } from './counting.ts'
import { decide } from './decide.ts'
import { MODES } from './plan.ts'
import { standingsOf } from './standings.ts'
import { everyRound, startState } from './state.ts'
import { teamStandingsOf } from './teams.ts'
import { hostCue, hostTotals } from './views/host.ts'
import { personalView, reviewView } from './views/personal.ts'
import { hostQa, qaPage } from './views/qa.ts'
import { chatView, stageView } from './views/stage.ts'

const { content, qr, ...played } = EVERY_TYPE
const SLIDES = slidesOf(
  ...Object.values({ ...laterTypes('p'.repeat(21)), ...played }).map((slide, n) => ({
    ...slide,
    settings: {
      ...slide.settings,
      timeLimit: 8,
      speed: true,
      shuffle: true,
      resultsNext: n % 3 === 0,
      twoRounds: n % 4 === 1,
      autofill: true,
      elimination: true,
    },
  })),
)
const SWITCHES = ['waitingRoom', 'countdown', 'shuffleSlides', 'selfPacedTimer', 'qaApproval', 'byAccuracy']

function answerTo(slide, n) {
  const options = slide?.view.options?.map(({ id }) => [id]) ?? []
  const orders = slide?.view.items
    ? [
        [0, 1, 2, 3],
        [3, 1, 0, 2],
        [-1, 2, -1, 0],
      ]
    : []
  const later =
    {
      number: [9.8, '1,5'],
      scale: [
        [1, 5],
        [null, 3],
      ],
      pin: [
        [300, 400],
        [900, 10],
      ],
    }[slide?.type] ?? []
  const values = [...options, ...orders, ...later]
  return values[n % values.length] ?? ['Ёлка', 'елка', 'Ель', 'Сосна'][n % 4]
}

/** Mostly commands that fit the moment, so that a run gets somewhere. */
function commandOf({ state, stage, me }, [what, n, wait], now) {
  const seat = 1 + (n % 4)
  const { position, round, slide, wheel } = me(seat, now).own ?? stage()
  const commands = [
    { type: 'join' },
    { type: 'start' },
    { type: 'tick' },
    { type: 'tick' },
    { type: 'admit', first: seat, last: n % 2 ? seat : 9, accept: wait > 500 },
    { type: 'admit', first: 1, last: 3, accept: true },
    wait < 600
      ? { type: 'kick', seat }
      : wait % 3 === 0
        ? { type: 'set-extra', extra: ['qa', 'chat', 'raiseHand'][n % 3], on: wait % 2 === 0 }
        : { type: 'set-entry', closed: n === 0 },
    wait < 150
      ? { type: 'finish' }
      : { type: 'display', display: { [['correct', 'results', 'review', 'qr'][n % 4]]: wait % 2 === 0 } },
    { type: ['close', 'reveal', 'reopen', 'revote'][n % 4], round },
    { type: 'pause', round, paused: n % 2 === 0 },
    { type: 'extend', round, limitMs: 8000 + wait },
    { type: 'restore-time', from: now - wait },
    ...Array(2).fill({ type: 'show', from: state.position, position: n }),
    ...Array(5).fill({
      type: 'go',
      seat,
      from: position,
      step: n === 0 ? Math.max(0, position - 1) : position + 1,
    }),
    { type: 'spin', position, spins: wheel?.spins ?? 0 },
    { type: 'spin-own', seat, step: position, spins: wheel?.spins ?? 0 },
    n < 6 ? { type: 'hand', seat, up: true } : { type: 'lower-hand', seat },
    { type: n < 6 ? 'say' : 'announce', seat, key: `k${wait % 5}`, text: 'Hello' },
    n < 5 ? { type: 'unsay', message: n } : { type: 'mute', seat, muted: wait % 2 === 0 },
    n < 5
      ? { type: 'ask', seat, key: `k${wait % 5}`, text: 'Why?', named: n < 2 }
      : { type: 'upvote', seat, question: wait % 2, up: n < 9 },
    [
      { type: 'moderate', questions: [0, 1], status: ['open', 'open', 'answered', 'hidden'][wait % 4] },
      { type: 'pin', question: 0, pinned: wait % 3 > 0 },
      { type: 'spotlight', question: wait % 3 > 0 ? 0 : null },
    ][n % 3],
    n < 7 ? { type: 'hide', round, text: 'ёлка', hidden: n < 5 } : { type: 'hide-name', seat, hidden: n < 9 },
    n < 7
      ? { type: 'extra-time', seat, factor: [1, 2, 3][wait % 3] }
      : { type: 'set-team', seat, team: wait % 2 },
    {
      type: 'repair',
      change: [
        { kind: 'key', position, key: answerTo(slide, wait) },
        { kind: 'accept', position, text: 'Сосна' },
        { kind: 'void', position, voided: wait % 3 > 0 },
        { kind: 'ranking', byAccuracy: wait % 2 === 0 },
      ][n % 4],
    },
  ]
  return commands[what] ?? { type: 'answer', seat, round, value: answerTo(slide, wait), entry: n < 7 ? 0 : 1 }
}

const everythingSeen = (state, now) => [
  stageView(state, nameOf, true),
  chatView(state, nameOf, 3),
  hostTotals(state, 0),
  hostCue(state, nameOf),
  standingsOf(state).scorers,
  teamStandingsOf(state),
  hostQa(state, nameOf),
  qaPage(state, 1, { order: 'top', count: 5 }, nameOf),
  // Counting as the answers come and counting afresh have to agree.
  everyRound(state).map(countedOf),
  [...state.seats.keys()].map((seat) => [personalView(state, seat, nameOf, now), reviewView(state, seat)]),
]

test('for any commands in any mode, deciding changes nothing, a repeat does nothing, and the log replays at any point', () => {
  const kinds = new Set()
  const steps = fc.array(fc.noBias(fc.tuple(fc.nat(37), fc.nat(9), fc.nat(3000))), {
    minLength: 40,
    maxLength: 120,
    size: 'max',
  })
  fc.assert(
    fc.property(
      fc.constantFrom('managed', ...MODES),
      fc.subarray(SWITCHES),
      steps,
      fc.nat(120),
      (mode, on, chosen, replayAt) => {
        const settings = {
          chat: true,
          raiseHand: true,
          qa: true,
          teams: 'assigned',
          teamNames: ['Red', 'Blue'],
          ...Object.fromEntries(SWITCHES.map((name) => [name, on.includes(name)])),
        }
        const plan = { mode, seed: String(replayAt), closesAt: mode === 'delayed' ? 100_000 : null }
        const room = game(replayAt % 3 ? SLIDES.slice(3) : SLIDES, 4, { settings, plan })
        const { state, log, run } = room
        const snapshot = JSON.stringify(state.snapshot)
        let now = 0
        /** A node that loaded the log at one point, and has followed it since. */
        let follower = null
        let followed = 0
        for (const [index, step] of chosen.entries()) {
          now += step[2]
          const command = { run: 1, heardUntil: now, arrivedAt: now, ...commandOf(room, step, now) }
          const before = structuredClone({ ...state, snapshot: null })
          const decision = decide(state, command, now)
          expect({ ...state, snapshot: null }).toEqual(before)
          if (follower) expect(decide(follower, command, now)).toEqual(decision)
          run(command, now)
          // A tick can open one thing and find the next one due.
          if (command.type !== 'join' && command.type !== 'tick')
            expect(decide(state, command, now)).toSatisfy(
              (again) => typeof again === 'string' || again.length === 0,
            )

          if (index === replayAt % chosen.length) follower = startState(1, JSON.parse(snapshot))
          if (!follower) continue
          for (const event of JSON.parse(JSON.stringify(log.slice(followed)))) apply(follower, event)
          followed = log.length
        }
        expect([follower, everythingSeen(follower, now)]).toEqual([state, everythingSeen(state, now)])
        for (const { type } of log) kinds.add(type)
      },
    ),
    { seed: 21, numRuns: 100 },
  )
  expect([...kinds].sort().join(' ')).toBe(
    'admitted alias-set answered asked closed counting-down declined display-set entry-hidden entry-set extra-set extra-time-set ' +
      'finished hand-set joined kicked moderated moved mute-set opened overtime paused pinned repaired resumed revealed ' +
      'said shown spotlit spun started team-set time-restored time-set unsaid upvoted',
  )
})
