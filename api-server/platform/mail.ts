import { randomUUID } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createTransport } from 'nodemailer'
import type { Config } from './config.ts'

export interface Letter {
  to: string
  subject: string
  text: string
}

export interface Mailer {
  /** Whether letters reach their addressee. If not, they are files in the outbox. */
  delivers: boolean
  send(letter: Letter): Promise<void>
}

const SMTP_TIMEOUT_MS = 15_000

function senderOf({ mailFrom, smtpUrl, publicUrl }: Config): string {
  const login = smtpUrl ? decodeURIComponent(new URL(smtpUrl).username) : ''
  const address = login.includes('@')
    ? login
    : `rostra@${publicUrl ? new URL(publicUrl).hostname : 'localhost'}`
  return mailFrom ?? `Rostra <${address}>`
}

export function createMailer(config: Config, announce: (line: string) => void): Mailer {
  // As an object, the address is never parsed as a list of several.
  const message = (letter: Letter) => ({
    ...letter,
    from: senderOf(config),
    to: { name: '', address: letter.to },
  })
  if (config.smtpUrl) {
    const smtp = createTransport({
      url: config.smtpUrl,
      connectionTimeout: SMTP_TIMEOUT_MS,
      greetingTimeout: SMTP_TIMEOUT_MS,
      socketTimeout: SMTP_TIMEOUT_MS,
    })
    return { delivers: true, send: async (letter) => void (await smtp.sendMail(message(letter))) }
  }

  const composer = createTransport({ streamTransport: true, buffer: true })
  return {
    delivers: false,
    async send(letter) {
      const outbox = join(config.dataDir, 'outbox')
      const path = join(outbox, `${Date.now()}-${randomUUID().slice(0, 8)}.eml`)
      await mkdir(outbox, { recursive: true })
      await writeFile(path, (await composer.sendMail(message(letter))).message)
      announce(`A letter was written to ${path}`)
    },
  }
}
