// Calls between the server and a worker thread, in both directions.
import { type MessagePort, parentPort, type Worker } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { ApiError, isErrorCode } from '#schema/api/errors.ts'

/** birpc's message: `r` is a result, and `e` an error. */
interface Message {
  r?: unknown
  e?: unknown
}

export function openChannel<Remote extends object>(port: Worker | MessagePort, offered: object) {
  return createBirpc<Remote, object>(offered, {
    timeout: -1,
    on: (receive) => port.on('message', receive),
    post(message: Message) {
      // An error's class does not survive the crossing, so a refusal goes as its code.
      if (message.e instanceof ApiError) return port.postMessage({ ...message, e: message.e.code })
      if (!(message.r instanceof Uint8Array)) return port.postMessage(message)
      // A file is handed over, so that the receiver does not stop to copy it.
      const file = new Uint8Array(message.r)
      return port.postMessage({ ...message, r: file }, [file.buffer])
    },
    deserialize: (message: Message) =>
      isErrorCode(message.e) ? { ...message, e: new ApiError(message.e) } : message,
  })
}

/** In a worker: offers these functions to the server, and gives the server's. */
export function serveCalls<Server extends object>(offered: object) {
  if (!parentPort) throw new Error('This module runs only as a worker')
  return openChannel<Server>(parentPort, offered)
}
