import WebSocket from 'ws'
import type { StoreApi } from 'zustand/vanilla'
import type { Endpoint } from '#web/live-client/connection.ts'

// y-websocket adds an exit listener for each connection, and tests open hundreds.
process.setMaxListeners(0)

/** `Socket` can be a subclass of `ws`'s, which watches the traffic. */
export function endpoint(
  origin: string,
  code: string,
  Socket: new (url: string) => WebSocket = WebSocket,
): Endpoint {
  return { origin, code, WebSocket: Socket as unknown as Endpoint['WebSocket'] }
}

/** Resolves with a store's state as soon as it passes the test. */
export function until<State>(
  store: StoreApi<State>,
  test: (state: State) => unknown,
  timeoutMs = 20_000,
): Promise<State> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`Still not true after ${timeoutMs} ms: ${test}`)),
      timeoutMs,
    )
    const check = (state: State) => {
      if (!test(state)) return
      clearTimeout(timer)
      unsubscribe()
      resolve(state)
    }
    const unsubscribe = store.subscribe(check)
    check(store.getState())
  })
}
