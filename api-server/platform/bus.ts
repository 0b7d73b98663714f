import { EventEmitter } from 'node:events'
import type { Bus } from '#collab-server/services.ts'

/** The bus of a single node. */
export function inProcessBus(): Bus {
  const emitter = new EventEmitter()
  return {
    reach: () => 'alone',
    publish: (topic, message) => void emitter.emit(topic, message),
    subscribe: (topic, listener) => void emitter.on(topic, listener),
  }
}
