/** Lets sockets be read. PGlite answers without giving the event loop a turn, so a loop of statements would hold every room. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve))
