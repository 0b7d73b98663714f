/**
 * What the session log stores. Logs are replayed for as long as their reports are read, so an event's
 * meaning never changes. Times are milliseconds since the epoch, by the database's clock.
 */
export type LiveEvent =
  | { type: 'joined'; seat: number; at: number }
  | { type: 'kicked'; seat: number }
  | { type: 'entry-set'; closed: boolean }
  | { type: 'shown'; position: number }
  | { type: 'opened'; round: number; at: number }
  | { type: 'answered'; round: number; seat: number; value: unknown; elapsedMs: number }
  | { type: 'time-restored'; round: number; from: number; ms: number }
  | { type: 'closed'; round: number; at: number }
  | { type: 'finished'; at: number }
