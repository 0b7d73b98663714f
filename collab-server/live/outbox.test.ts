import { expect, test } from 'vitest'
import { Receiver } from 'ws'
import { jsonFrame } from '#schema/live/wire.ts'
import { nextTurn } from '../next-turn.ts'
import { Courier, jsonOf, jsonPacket, packetOf } from './outbox.ts'

// Around each length at which the frame's header, or the string's own prefix, grows.
const LENGTHS = [
  0,
  1,
  100_000,
  ...[126, 16_384, 65_536].flatMap((edge) => Array.from({ length: 40 }, (_, n) => edge - 36 + n)),
]

test('`ws` reads each packet as the frame that a client would have built', async () => {
  const messages = LENGTHS.map((length) => ({ type: 'me', me: `я😀${'x'.repeat(length)}` }))
  const [receiver, read] = [new Receiver({ allowSynchronousEvents: true }), []]
  receiver.on('message', (data, isBinary) => read.push(isBinary && data.toString('base64')))
  const packets = messages.flatMap((message) => [jsonPacket(jsonOf(message)), packetOf(jsonFrame(message))])
  await new Promise((resolve) => receiver.write(Buffer.concat(packets), resolve))
  expect(read).toEqual(
    messages.flatMap((message) => Array(2).fill(Buffer.from(jsonFrame(message)).toString('base64'))),
  )
})

test('a long round of writes lets other work in, and reaches everyone once, in order', async () => {
  const [courier, flushed] = [new Courier(), []]
  const slowOutbox = (number) => ({
    flush() {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
      flushed.push(number)
    },
  })
  for (let number = 0; number < 50; number++) courier.visit(slowOutbox(number))
  await nextTurn()
  expect(flushed.length).toBeLessThan(50)
  courier.visit(slowOutbox(50))
  await expect.poll(() => flushed).toEqual([...Array(51).keys()])
})
