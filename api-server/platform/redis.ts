// Redis holds nothing that has to last: messages between nodes, and counts of attempts. Without it the nodes poll
// the database and count alone, so no call waits for it to come back.
import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Bus, Log, SharedCounters } from '#collab-server/services.ts'
import { StartError } from './config.ts'
import { sign } from './secret.ts'

const RECONNECT_MS = 300
const REPLY_MS = 500
const START_MS = 3000
/** A node sends itself an echo each second. After so many that stay away, a Redis that hangs counts as gone. */
const ECHO = { topic: 'echo', everyMs: 1000, missed: 3 }

const TAKE = `
  if tonumber(redis.call('get', KEYS[1]) or 0) >= tonumber(ARGV[1]) then return 0 end
  if redis.call('incr', KEYS[1]) == 1 then redis.call('pexpire', KEYS[1], ARGV[2]) end
  return 1`
const REFUND = `if tonumber(redis.call('get', KEYS[1]) or 0) > 0 then redis.call('decr', KEYS[1]) end`

/** Names come from `secret`, so installations can share a Redis, and it never sees an address or an e-mail. */
export async function connectRedis(url: string, secret: string, log: Log) {
  const { createClient, ErrorReply } = await import('redis')
  const commands = createClient({
    url,
    disableOfflineQueue: true,
    commandOptions: { timeout: REPLY_MS, rejectInFlight: true },
    maintNotifications: 'disabled',
    socket: { reconnectStrategy: () => RECONNECT_MS },
  })
  const subscriber = commands.duplicate({ commandOptions: undefined })
  const [node, channel] = [randomUUID(), `rostra:${sign(secret, 'bus').slice(0, 12)}`]
  const listeners = new EventEmitter()
  let missedEchoes = ECHO.missed
  let fault: Error | undefined

  const isLinked = () => commands.isReady && subscriber.isReady && missedEchoes < ECHO.missed
  const send = (topic: string, message: unknown) =>
    void commands.publish(channel, JSON.stringify([node, topic, message])).catch(() => {})

  function hear(text: string): void {
    try {
      const [sender, topic, message]: [string, string, unknown] = JSON.parse(text)
      if (sender !== node) listeners.emit(topic, message, sender)
      else if (topic === ECHO.topic) missedEchoes = 0
    } catch (err) {
      log.warn({ err }, 'A message from another node could not be handled')
    }
  }

  for (const client of [commands, subscriber]) {
    client.on('error', (error: Error) => {
      fault = error
    })
  }
  const connecting = Promise.all([commands.connect(), subscriber.connect()])
  const subscribe = async () => {
    await subscriber.subscribe(channel, hear)
    subscriber.off('ready', trySubscribing)
    missedEchoes = 0
  }
  // Once it has a subscription, the client renews it by itself.
  const trySubscribing = () => void subscribe().catch(() => {})
  subscriber.on('ready', trySubscribing)
  connecting.catch(() => {})
  for (let waited = 0; waited < START_MS && !isLinked() && !fault; waited += 20) await sleep(20)

  let wasLinked = true
  const echoes = setInterval(() => {
    if (isLinked() !== wasLinked)
      log.warn({ err: wasLinked ? fault : undefined }, wasLinked ? 'Redis is out of reach' : 'Redis is back')
    wasLinked = isLinked()
    missedEchoes++
    send(ECHO.topic, null)
  }, ECHO.everyMs)

  function close(): void {
    clearInterval(echoes)
    for (const client of [commands, subscriber]) if (client.isOpen) client.destroy()
  }
  // A Redis that is down may come back. One that refuses the password never will.
  if (fault instanceof ErrorReply && !fault.message.startsWith('LOADING')) {
    close()
    throw new StartError(`REDIS_URL is refused: ${fault.message}`)
  }

  const bus: Bus = {
    reach: () => (isLinked() ? 'linked' : 'cut'),
    publish(topic, message) {
      listeners.emit(topic, message)
      if (isLinked()) send(topic, message)
    },
    subscribe: (topic, listener) => void listeners.on(topic, listener),
  }

  const ask = async <Reply>(key: string, command: (name: string) => Promise<Reply>) =>
    isLinked() ? command(`${channel}:${sign(secret, 'count', key)}`).catch(() => undefined) : undefined
  const counters: SharedCounters = {
    read: (key) => ask(key, async (name) => Number(await commands.get(name))),
    take: (key, limit, windowMs) =>
      ask(key, async (name) => {
        const limits = [limit, Math.round(windowMs)].map(String)
        return (await commands.eval(TAKE, { keys: [name], arguments: limits })) === 1
      }),
    refund: (key) => ask(key, (name) => commands.eval(REFUND, { keys: [name] })),
  }
  return { bus, counters, close }
}
