import { expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { guestView } from './views/personal.ts'

const SLIDES = slidesOf(question('One', ['=a', 'b'], { points: 10 }), {
  type: 'leaderboard',
  title: '',
  options: [],
})
const inTeams = (teams, seats, more = {}) =>
  game(SLIDES, seats, { settings: { teams, teamNames: ['Red', 'Blue', ' '], ...more } })
const teamsOf = ({ state }) => [...state.teamOf.values()]

test('assigned teams stay even, whatever a newcomer asks for, also behind a waiting room', () => {
  const room = inTeams('assigned', 4, { waitingRoom: true })
  room.run({ type: 'admit', first: 2, last: 2, accept: false })
  room.run({ type: 'join', team: 0 })
  expect([teamsOf(room), guestView(room.state, 0).teams]).toEqual([[0, 1, 2, 0, 1], undefined])
})

test('a newcomer chooses a team, or gets the smallest', () => {
  const room = inTeams('chosen', 0)
  for (const team of [1, 1, undefined, 7]) room.run({ type: 'join', team })
  expect([teamsOf(room), guestView(room.state, 0).teams]).toEqual([
    [1, 1, 0, 2],
    ['Red', 'Blue', '3'],
  ])
})

test('a team scores the average of its members, so a small one can win, and follows moves and removals', () => {
  const room = inTeams('chosen', 0)
  for (const team of [0, 0, 0, 1]) room.run({ type: 'join', team })
  room.next()
  for (const seat of [1, 2, 4]) room.pick(seat, 'a')
  room.next()
  const board = () => room.stage().leaders.teams.map(({ rank, name, score }) => `${rank} ${name} ${score}`)
  expect(board()).toEqual(['1 Blue 10', '2 Red 6.67'])
  room.run({ type: 'set-team', seat: 3, team: 1 })
  expect(board()).toEqual(['1 Red 10', '2 Blue 5'])
  room.run({ type: 'kick', seat: 3 })
  expect(board()).toEqual(['1 Red 10', '1 Blue 10'])
  room.finish()
  expect(room.stage().teamPodium).toHaveLength(2)
  expect(room.report()).toMatchObject({
    teams: [
      { name: 'Red', size: 2, score: 10, result: 1 },
      { name: 'Blue', size: 1 },
    ],
    participants: [{ team: 'Red' }, { team: 'Red' }, { team: 'Blue' }],
  })
})

test('with teams off, their names do nothing', () => {
  const room = inTeams('off', 2)
  expect([room.stage().teams, room.me(1).team, room.run({ type: 'set-team', seat: 1, team: 0 })]).toEqual([
    [],
    undefined,
    'stale',
  ])
})

test('the podium of a large self-paced run has the last answers, however its leaderboard lagged', () => {
  const room = game(SLIDES, 200, {
    settings: { teams: 'assigned', teamNames: ['Red', 'Blue'] },
    plan: { mode: 'timed' },
  })
  room.run({ type: 'start' })
  for (const seat of [1, 2]) {
    room.run({ type: 'go', seat, from: -1, step: 0 })
    room.run({ type: 'answer', seat, round: 1, value: room.idsOf('a', 0) })
    room.run({ type: 'go', seat, from: 0, step: 1 })
    room.me(seat)
  }
  room.finish()
  expect(room.stage().teamPodium).toMatchObject([{ score: 0.1 }, { score: 0.1 }])
})
