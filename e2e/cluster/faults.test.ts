// Editors and a room keep working through nginx while the cluster is broken in one way after another.
// `npm run test:faults` plays the long version, and FAULT_SEED another order and timing.
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { listSlides } from '#schema/api/presentations.ts'
import { draw, shuffled } from '#schema/chance.ts'
import { createAccount } from '../harness/api.ts'
import { PROGRAMS, testCluster } from './cluster.ts'
import { checkDeck, checkRoom } from './faults/check.ts'
import { startEditors } from './faults/editors.ts'
import { startPlayers } from './faults/players.ts'
import { lacks } from './programs.ts'

const { FAULT_SEED = '1', ALL_FAULTS } = process.env
const RECOVERY = { timeout: 60_000 }

function chance(name: string) {
  let count = 0
  return () => draw(FAULT_SEED, name, count++)
}

describe.skipIf(lacks(...PROGRAMS))(`with seed ${FAULT_SEED}, editing and answering go on after`, () => {
  const cluster = testCluster()
  const random = chance('faults')
  let [owner, editing, playing] = []
  beforeAll(async () => {
    await cluster.open({ LOG_LEVEL: 'info' })
    owner = await createAccount(cluster.origin)
    editing = await startEditors(owner, cluster.postgres, chance)
    playing = await startPlayers(owner, chance)
  })
  afterAll(() => {
    editing?.close()
    playing?.close()
  })

  const counts = () => [editing.acknowledged.length, playing.acknowledged.length]
  /** Every editor saves, and the room acknowledges more than one question's worth. */
  async function workGoesOn() {
    const [edits, requests] = counts()
    const savers = () => new Set(editing.acknowledged.slice(edits).map((mark) => mark.split('.')[0])).size
    await expect.poll(savers, RECOVERY).toBe(editing.editors.length)
    await expect
      .poll(() => playing.acknowledged.length, RECOVERY)
      .toBeGreaterThan(requests + playing.phones.length)
  }

  /** The one with more sockets, so that the fault is sure to hit someone. */
  async function busiest() {
    const load = await Promise.all(
      cluster.nodes.map(async (node) => (await node.gauge('phones')) + (await node.gauge('editors'))),
    )
    return cluster.nodes[load.indexOf(Math.max(...load))]
  }

  async function kill(nodes) {
    await Promise.all(nodes.map((node) => node.stop('SIGKILL')))
    await sleep(random() * 500)
    await Promise.all(nodes.map((node) => node.start()))
  }

  async function restartPostgres(signal) {
    await cluster.postgres.stop(signal)
    expect((await fetch(`${cluster.origin}/api/health`)).status).toBe(503)
    expect((await fetch(`${cluster.origin}/api/health/live`)).status).toBe(200)
    await sleep(500 + random() * 1500)
    await cluster.postgres.start()
  }

  /** `trigger` is the rest of a CREATE TRIGGER, with the table in place of `%`. */
  async function failWrites(trigger: string) {
    const { query } = cluster.postgres
    const failures = async () =>
      (await Promise.all(cluster.nodes.map((node) => node.metrics())))
        .join('')
        .match(/^rostra_commit_failures_total.*/gm)
    const before = await failures()
    await query(
      `create or replace function no_room() returns trigger language plpgsql as $$ begin raise exception 'No space left on device'; end $$`,
    )
    const tables = ['deck_updates', 'session_batches']
    for (const table of tables)
      await query(`create ${trigger.replace('%', table)} for each row execute function no_room()`)
    async function acknowledgedInASecond() {
      const earlier = counts()
      await sleep(1000)
      return counts().map((count, at) => count - earlier[at])
    }
    try {
      await expect.poll(failures).not.toEqual(before)
      // What was committed before is still acknowledged for a while.
      await expect.poll(acknowledgedInASecond).toEqual([0, 0])
    } finally {
      for (const table of tables) await query(`drop trigger failing on ${table}`)
    }
  }

  /** Nobody's call fails meanwhile. */
  async function rollingRestart() {
    let restarting = true
    async function keepCalling() {
      for (; restarting; await sleep(20))
        await owner.call(listSlides, { query: { presentation_id: editing.deckId } })
    }
    async function restartEach() {
      for (const node of cluster.nodes) {
        await node.stop()
        expect(node.child.exitCode).toBe(0)
        await node.start()
      }
    }
    await Promise.all([keepCalling(), restartEach().finally(() => (restarting = false))])
  }

  /** As a machine that has vanished: its sockets stay open, and so may its locks. */
  async function freeze(signal: (name: NodeJS.Signals) => unknown, meanwhile: () => Promise<unknown>) {
    signal('SIGSTOP')
    await meanwhile().finally(() => signal('SIGCONT'))
  }

  /** The room and the deck must come free while the node still hangs. */
  async function hangWithLock() {
    const { query } = cluster.postgres
    const holding = `select from pg_stat_activity where state = 'idle in transaction' and backend_xid is not null and state_change < now() - interval '100 ms'`
    const { child } = await busiest()
    for (let caught = false; !caught; await sleep(random() * 200)) {
      await freeze(
        (name) => child.kill(name),
        async () => {
          await sleep(150)
          caught = (await query(holding)).length > 0
          if (caught)
            await query(
              `set lock_timeout = '40s'; select from sessions for no key update; select from decks for no key update`,
            )
        },
      )
    }
  }

  const killOne = (_, index) => [`kill -9 of a node (${index + 1})`, async () => kill([await busiest()])]
  const faults = [
    ...Array.from({ length: ALL_FAULTS ? 20 : 2 }, killOne),
    [
      'Redis is stopped, and started',
      () => cluster.redis.stop('SIGKILL').then(workGoesOn).then(cluster.redis.start),
    ],
    ['PostgreSQL crashes', () => restartPostgres('SIGQUIT')],
    ['a rolling restart', rollingRestart],
    ['writes fail', () => failWrites('trigger failing before insert on %')],
    ...(ALL_FAULTS
      ? [
          ['kill -9 of both nodes at once', () => kill(cluster.nodes)],
          ['PostgreSQL is restarted', () => restartPostgres('SIGINT')],
          [
            'writes fail at their commit',
            () => failWrites('constraint trigger failing after insert on % initially deferred'),
          ],
          ['Redis hangs', () => freeze(cluster.redis.signal, () => sleep(4000).then(workGoesOn))],
          ['a node hangs while it holds a lock', hangWithLock],
        ]
      : []),
  ]

  test('a quiet start', workGoesOn)

  test.each(shuffled(faults, FAULT_SEED, ([name]) => name))('%s', async (_name, cause) => {
    await sleep(random() * 1000)
    await cause()
    await workGoesOn()
    for (const { origin } of cluster.nodes) expect((await fetch(`${origin}/api/health`)).status).toBe(200)
  })

  const check = async () => [
    ...(await checkDeck(cluster.postgres, editing)),
    ...(await checkRoom(cluster.postgres, owner, playing)),
  ]

  test('all of it, and then nothing is lost or doubled, and all clients agree', async () => {
    await Promise.all([editing.stop(), playing.stop()])
    await expect.poll(check, { ...RECOVERY, interval: 500 }).toEqual([])
    console.log(
      `Checked ${counts()[0]} acknowledged edits and ${counts()[1]} acknowledged requests; ${playing.refused.length} were refused.`,
    )
  })

  test('that, and the checker notices a row that is taken away or repeated', async () => {
    const { query } = cluster.postgres
    const [{ seq }] = await query(
      `select min(seq) as seq from session_batches where events @> '[{"type":"answered"}]'`,
    )
    await query('delete from session_batches where seq = $1', [seq])
    await query(
      `insert into session_batches select session_id, run, 0, events from session_batches where events @> '[{"type":"answered"}]' limit 1`,
    )
    await query('delete from deck_updates where deck_id = $1', [editing.deckId])
    expect(await check()).toEqual(
      expect.arrayContaining(
        [/^lost: Player/, /^doubled: Player/, /^lost: </, /^editor 0 disagrees/].map((fault) =>
          expect.stringMatching(fault),
        ),
      ),
    )
  })
})
