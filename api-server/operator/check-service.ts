import { randomUUID } from 'node:crypto'
import type { Reply } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { CheckedService, checkService as checkCall } from '#schema/api/operator.ts'
import type { Language } from '#schema/language.ts'
import { cleanLine } from '#schema/text.ts'
import { userRow } from '../account/profile.ts'
import { createChat } from '../ai/model/chat.ts'
import { probeOutline } from '../ai/model/probe.ts'
import { withDeadline } from '../platform/deadline.ts'
import type { FileStore } from '../platform/files.ts'
import { hideSecrets } from '../platform/hide-secrets.ts'
import { letterTo } from '../platform/letter.ts'
import type { Services } from '../services.ts'
import { causeOf } from './cause-of.ts'

/** Under the minute after which a proxy usually gives up on a call. */
const CHECK_MS = 50_000
const SAID_LENGTH = 400

const LETTERS = {
  ru: {
    subject: 'Проверка почты в Ростре',
    paragraphs: ['Это письмо вы отправили со страницы «Сервер». Почта работает.'],
  },
  en: {
    subject: 'A test of mail in Rostra',
    paragraphs: ['You sent this from the Server page. Mail works.'],
  },
} satisfies Record<Language, unknown>

type Probe = (signal: AbortSignal) => Promise<unknown>

async function probeFiles(store: FileStore): Promise<void> {
  const key = `probe.${randomUUID()}`
  await store.put(key, Buffer.from(key))
  const content = await store.get(key).finally(() => store.delete(key))
  if (content.toString() !== key) throw new Error('The file came back changed')
}

/** Each does what the product does with the service. Mail is sent, since a server can take a login and refuse the sender. */
async function probesOf(
  services: Services,
  operatorId: number,
): Promise<Record<CheckedService, Probe | undefined>> {
  const { config, mailer, fileStore, provider } = services
  const { email, language } = await userRow(services, operatorId)
  const { text } = config.ai
  const files = () => probeFiles(fileStore)
  return {
    mail: mailer.delivers ? () => mailer.send(letterTo(email, language, LETTERS[language])) : undefined,
    // A client of its own, so that it does not wait behind users' generations.
    text: text && ((signal) => probeOutline(createChat(text, 1), signal)),
    s3: config.s3 && files,
    folder: config.s3 ? undefined : files,
    yookassa: provider && (() => provider.probe()),
  }
}

export async function checkService(
  services: Services,
  operatorId: number,
  name: CheckedService,
): Promise<Reply<typeof checkCall>> {
  const probe = (await probesOf(services, operatorId))[name]
  if (!probe) throw new ApiError('service_off')
  const start = performance.now()
  const late = new Error(`It did not answer in time (${CHECK_MS / 1000} s)`)
  const failure = await withDeadline({ ms: CHECK_MS, late }, probe).then(() => null, causeOf)
  return {
    seconds: (performance.now() - start) / 1000,
    failure: failure && {
      ...failure,
      said: cleanLine(hideSecrets(services.config, failure.said), SAID_LENGTH),
    },
  }
}
