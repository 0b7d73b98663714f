// What each writer of a file is given. Writers run in a worker thread, and touch neither database nor disk.
import type { Missing } from '#schema/api/reports.ts'
import type { Deck } from '#schema/deck/deck.ts'
import type { Language } from '#schema/language.ts'
import type { PictureFormat } from '#schema/picture.ts'
import type { Gradebook } from '#schema/reports/gradebook.ts'
import type { SessionReport } from '#schema/reports/report.ts'
import type { Session } from '../sessions/find-sessions.ts'

export interface StoredPicture {
  format: PictureFormat
  width: number
  height: number
  content: Uint8Array
}

export interface DeckSource {
  deck: Deck
  language: Language
  /** Whether right answers are marked, and whether notes come along. */
  answers: boolean
  notes: boolean
  /** Nothing for a picture that has not reached the server. Each call reads the file again. */
  readPicture(fileId: string): Promise<StoredPicture | undefined>
}

export interface Reader {
  language: Language
  /** An IANA name, in which dates are written. */
  timeZone: string
  /** When the report was made, in milliseconds since the epoch. */
  now: number
  /** The name of whoever asked for it. */
  author: string
}

export interface SessionSource extends Reader {
  session: Pick<Session, 'name' | 'code' | 'mode' | 'run' | 'groupName' | 'startsAt' | 'endsAt' | 'running'>
  report: SessionReport
  /** Members of its group who did not take part. */
  absent: Missing[]
  /** For the pictures that pins were placed on. */
  readPicture?: DeckSource['readPicture']
}

export interface GroupSource extends Reader {
  gradebook: Gradebook
}
