// Links that are mailed to an account's owner. Each works once, and a newer one replaces it.

import { and, eq, gt } from 'drizzle-orm'
import { hashToken } from '#collab-server/hash-token.ts'
import { ApiError } from '#schema/api/errors.ts'
import { accountLinks } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { letterTo } from '../platform/letter.ts'
import { randomToken } from '../platform/secret.ts'
import type { Services } from '../services.ts'

type Purpose = typeof accountLinks.$inferSelect.purpose

const PATHS = { recovery: '/recovery', email: '/account/email' }
const MINUTES = LIMITS.linkMinutes

const TEXTS = {
  ru: (link: string) => ({
    recovery: {
      subject: 'Восстановление пароля в Ростре',
      paragraphs: [
        'Чтобы задать новый пароль в Ростре, откройте ссылку:',
        link,
        `Она одноразовая и действует ${MINUTES} минут. Если вы об этом не просили, просто удалите письмо: пароль останется прежним.`,
      ],
    },
    email: {
      subject: 'Подтвердите адрес в Ростре',
      paragraphs: [
        'Чтобы подтвердить этот адрес для своего аккаунта в Ростре, откройте ссылку:',
        link,
        `Она действует ${MINUTES} минут. Если вы об этом не просили, просто удалите письмо.`,
      ],
    },
  }),
  en: (link: string) => ({
    recovery: {
      subject: 'Reset your Rostra password',
      paragraphs: [
        'To choose a new password for Rostra, open this link:',
        link,
        `It works once, for ${MINUTES} minutes. If you did not ask for it, just delete this e-mail: your password stays as it is.`,
      ],
    },
    email: {
      subject: 'Confirm your address for Rostra',
      paragraphs: [
        'To confirm this address for your Rostra account, open this link:',
        link,
        `It works for ${MINUTES} minutes. If you did not ask for it, just delete this e-mail.`,
      ],
    },
  }),
} satisfies Record<Language, unknown>

/** `mailed`: it will reach the address and nobody else. */
export async function makeLink(
  { db, clock, addresses }: Services,
  purpose: Purpose,
  to: { id: number; email: string },
  mailed: boolean,
): Promise<string> {
  const token = randomToken()
  const link = {
    ...{ tokenHash: hashToken(token), email: to.email, mailed },
    expiresAt: new Date(clock.now() + MINUTES * 60_000),
  }
  await db
    .insert(accountLinks)
    .values({ userId: to.id, purpose, ...link })
    .onConflictDoUpdate({ target: [accountLinks.userId, accountLinks.purpose], set: link })
  return `${addresses().public}${PATHS[purpose]}/${token}`
}

export async function mailLink(
  services: Services,
  purpose: Purpose,
  to: { id: number; email: string; language: Language },
): Promise<void> {
  const { mailer, log } = services
  const wording = TEXTS[to.language](await makeLink(services, purpose, to, mailer.delivers))[purpose]
  await mailer.send(letterTo(to.email, to.language, wording)).catch((err: unknown) => {
    log.error({ err, purpose }, 'A link could not be mailed')
    throw new ApiError('mail_failed')
  })
}

const isLive = ({ clock }: Services, purpose: Purpose, token: string) =>
  and(
    eq(accountLinks.purpose, purpose),
    eq(accountLinks.tokenHash, hashToken(token)),
    gt(accountLinks.expiresAt, new Date(clock.now())),
  )

export async function checkLink(services: Services, purpose: Purpose, token: string) {
  const [link] = await services.db
    .select()
    .from(accountLinks)
    .where(isLive(services, purpose, token))
  if (!link) throw new ApiError('link_invalid')
  return link
}

export async function spendLink(services: Services, tx: Database, purpose: Purpose, token: string) {
  const [link] = await tx
    .delete(accountLinks)
    .where(isLive(services, purpose, token))
    .returning()
  if (!link) throw new ApiError('link_invalid')
  return link
}

/** After a change of password or address, links that were sent before it must not undo it. */
export async function cancelLinks(tx: Database, userId: number): Promise<void> {
  await tx.delete(accountLinks).where(eq(accountLinks.userId, userId))
}
