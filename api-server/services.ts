import type { Collab } from '#collab-server/collab.ts'
import type { RateLimit } from '#collab-server/rate-limit.ts'
import type { CollabServices } from '#collab-server/services.ts'
import type { Chat } from './ai/model/chat.ts'
import type { PictureSources } from './ai/pictures/sources.ts'
import type { AccessTokens } from './auth/access-tokens.ts'
import type { PaymentProvider } from './billing/provider.ts'
import type { Addresses } from './platform/addresses.ts'
import type { Config } from './platform/config.ts'
import type { FileStore } from './platform/files.ts'
import type { GuardedFetch } from './platform/guarded-fetch.ts'
import type { Jobs } from './platform/jobs.ts'
import type { Mailer } from './platform/mail.ts'
import type { Tasks } from './platform/tasks.ts'
import type { StartWorker } from './platform/worker.ts'
import type { Reporter } from './reports/reporter.ts'

/** Everything that a use case may depend on. */
export interface Services extends CollabServices, Pick<Collab, 'deckLog' | 'rooms' | 'codes' | 'sockets'> {
  config: Config
  secret: string
  accessTokens: AccessTokens
  passwordGuesses: RateLimit
  mailer: Mailer
  jobs: Jobs
  startWorker: StartWorker
  reporter: Reporter
  fileStore: FileStore
  /** For every address that a user supplies. */
  guardedFetch: GuardedFetch
  /** The text model, if there is one. */
  chat: Chat | undefined
  pictureSources: PictureSources
  /** The payment service, if there is one. */
  provider: PaymentProvider | undefined
  tasks: Tasks
  addresses(): Addresses
}
