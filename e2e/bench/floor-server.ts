// The least that a server could do for the benchmark's clients: a bare `ws` server that broadcasts each question and
// echoes an acknowledgement to each request. It checks, scores and stores nothing.
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { type WebSocket, WebSocketServer } from 'ws'
import { writeSyncStep2, writeUpdate } from 'y-protocols/sync'
import * as Y from 'yjs'
import type { ClientMessage } from '#schema/live/messages.ts'
import { FRAME, jsonFrame } from '#schema/live/wire.ts'
import { QUESTIONS } from './live-decks.ts'

const HEARTBEAT_MS = 15_000

const syncFrame = (write: (encoder: encoding.Encoder) => void) =>
  encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, FRAME.sync)
    write(encoder)
  })

function newRoom() {
  const doc = new Y.Doc()
  const sockets = new Set<WebSocket>()
  const set = (fields: object) =>
    doc.transact(() => {
      for (const [key, value] of Object.entries(fields)) doc.getMap('stage').set(key, value)
    })
  set({ run: 1, phase: 'lobby', position: -1 })
  const lobby = syncFrame((encoder) => writeSyncStep2(encoder, doc))
  doc.on('update', (update) => {
    const frame = syncFrame((encoder) => writeUpdate(encoder, update))
    for (const socket of sockets) socket.send(frame)
  })
  return { sockets, set, lobby, seats: 0, answers: 0 }
}

const rooms = new Map<string, ReturnType<typeof newRoom>>()
const server = new WebSocketServer({ host: '127.0.0.1', port: Number(process.env.PORT), backlog: 4096 })

server.on('connection', (socket, { url = '' }) => {
  const room = rooms.get(url) ?? newRoom()
  rooms.set(url, room)
  const heartbeat = setInterval(() => socket.send(jsonFrame({ type: 'heartbeat' })), HEARTBEAT_MS)
  socket.on('close', () => clearInterval(heartbeat))
  socket.on('error', () => socket.terminate())
  socket.on('message', (data: Buffer) => {
    const decoder = decoding.createDecoder(data)
    if (decoding.readVarUint(decoder) !== FRAME.json) return
    const message: ClientMessage = JSON.parse(decoding.readVarString(decoder))
    if (message.type === 'hello') {
      socket.send(jsonFrame({ type: 'me', me: { status: 'waiting', run: 1, name: '' } }))
      room.sockets.add(socket)
      socket.send(room.lobby)
    }
    if (message.type === 'clock') socket.send(jsonFrame({ ...message, now: Date.now() }))
    if ('id' in message) socket.send(jsonFrame({ type: 'ack', id: message.id }))
    if (message.type === 'join') room.seats++
    if (message.type === 'answer' && ++room.answers % room.seats === 0)
      room.set({ phase: 'reveal', timer: null, results: { answered: room.seats, tally: [0, 0, 0, 0] } })
    if (message.type === 'show') {
      const { position } = message
      const { type, title, options = [] } = QUESTIONS[position] ?? {}
      const view = { title, options: options.map(({ text }, at) => ({ id: `option-${at}`, text })) }
      const timer = { deadline: Date.now() + 30_000, limitMs: 30_000 }
      room.set({
        phase: 'question',
        position,
        slide: { type, view },
        round: position + 1,
        timer,
        results: null,
      })
    }
  })
})
server.on('listening', () => console.log('The floor is running'))
