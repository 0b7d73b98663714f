const RUNNING_MS = 4000
const PENDING_MS = 300

/** When to ask again: at once while the server is still summing up, and now and then while a session runs. */
export const againIn = (running: boolean | undefined, pending = 0): number | false =>
  pending > 0 ? PENDING_MS : running === true && RUNNING_MS
