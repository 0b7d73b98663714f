import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { createAccount, question } from '../harness/api.ts'
import { openRoom, rawSocket } from '../harness/room.ts'
import { scratchServer } from './scratch-server.ts'

test('on SIGTERM it stops being ready, serves on for the drain, sends sockets away, and finishes a call that is under way', async () => {
  const server = await scratchServer({ DRAIN_SECONDS: '2' })
  await server.start()
  const owner = await createAccount(server.origin)
  const { session } = await openRoom(owner, [question('Q', ['=a', 'b'])])
  const phone = await rawSocket(server.origin, `/live/${session.code}`, {
    type: 'hello',
    seatToken: 'x'.repeat(20),
  })
  const headers = { authorization: `Bearer ${owner.accessToken}`, 'content-type': 'application/json' }
  const slow = request(`${server.origin}/api/presentation/create`, { method: 'POST', headers })
  slow.write('{"name": "Made while stopping",')
  const status = async (path) => (await fetch(server.origin + path)).status
  expect(await status('/api/health')).toBe(200)

  const stopped = server.stop()
  await expect.poll(() => status('/api/health')).toBe(503)
  expect([await status('/api/health/live'), await status('/api/server')]).toEqual([200, 200])
  expect(await phone.closed).toBe(1012)
  await expect(status('/api/server')).rejects.toThrow()

  const [response] = await once(slow.end('"id_category": 5}'), 'response')
  expect(await json(response)).toEqual({ id: expect.any(Number) })
  await stopped
  expect(server.child.exitCode).toBe(0)
})
