import { eq } from 'drizzle-orm'
import { z } from 'zod'
import { hashToken } from '#collab-server/hash-token.ts'
import { RateLimit } from '#collab-server/rate-limit.ts'
import { ApiError } from '#schema/api/errors.ts'
import { activations, users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { DAY_MS } from '#schema/durations.ts'
import { DEFAULT_LANGUAGE, type Language } from '#schema/language.ts'
import { cleanLine } from '#schema/text.ts'
import type { Config } from '../platform/config.ts'
import { jsonIn } from '../platform/json.ts'
import { randomToken } from '../platform/secret.ts'
import type { Services } from '../services.ts'
import { activationLetter } from './activation-letter.ts'
import { isOperatorToken } from './operator.ts'

const LINK_LIFETIME_MS = DAY_MS
const MAX_UTM_TAGS = 20

interface Form {
  email: string
  name: string
  language?: Language
  offeredTariffId?: number | null
  /** An object, or its JSON. */
  utm?: Record<string, string> | string | null
  ref?: string | null
  operatorToken?: string
}

/** Campaign tags are never worth refusing a sign-up for: what is not a flat object is dropped. */
export function utmTags(utm: Form['utm']): Record<string, string> | null {
  const tags = z.record(z.string(), z.string()).safeParse(typeof utm === 'string' ? jsonIn(utm) : utm).data
  if (!tags) return null
  const kept = Object.entries(tags).slice(0, MAX_UTM_TAGS)
  return Object.fromEntries(kept.map(([key, value]) => [cleanLine(key, 255), cleanLine(value, 255)]))
}

export function checkDomain({ signUpDomains }: Config, email: string): void {
  if (signUpDomains.length > 0 && !signUpDomains.includes(email.slice(email.lastIndexOf('@') + 1)))
    throw new ApiError('email_not_supported')
}

export function checkMaySignUp(config: Config, email: string): void {
  if (!config.signUpOpen) throw new ApiError('signup_closed')
  checkDomain(config, email)
}

/** Makes the account, or takes over one that was never activated. Returns its id. */
export async function claimAddress(
  tx: Database,
  email: string,
  profile: Omit<typeof users.$inferInsert, 'email'>,
): Promise<number> {
  const [user] = await tx
    .insert(users)
    .values({ email, ...profile })
    .onConflictDoUpdate({ target: users.email, set: profile, setWhere: eq(users.activated, false) })
    .returning({ id: users.id })
  if (!user) throw new ApiError('email_exists')
  return user.id
}

export function createSignUp(services: Services) {
  const { db, clock, config, mailer } = services
  const byAddress = new RateLimit(services, 'sign-up-address', 300, 60)
  const byEmail = new RateLimit(services, 'sign-up-email', 10, 60)

  return async (form: Form, address: string): Promise<{ activateToken?: string }> => {
    const { email, name, ref, offeredTariffId, language = DEFAULT_LANGUAGE } = form
    await byAddress.takeOrRefuse(address)
    const isOperator = await isOperatorToken(services, form.operatorToken)
    if (!isOperator) checkMaySignUp(config, email)

    const token = randomToken()
    const mailed = mailer.delivers && !isOperator
    await db.transaction(async (tx) => {
      // Signing up again before activation replaces the link, so a lost letter is no dead end.
      const profile = { name, language, ref, utm: utmTags(form.utm), offeredTariffId }
      const userId = await claimAddress(tx, email, profile)
      await byEmail.takeOrRefuse(email)
      const link = {
        tokenHash: hashToken(token),
        mailed,
        expiresAt: new Date(clock.now() + LINK_LIFETIME_MS),
      }
      await tx
        .insert(activations)
        .values({ userId, ...link })
        .onConflictDoUpdate({ target: activations.userId, set: link })
    })

    try {
      await mailer.send(activationLetter(email, language, `${services.addresses().public}/signup/${token}`))
    } catch (err) {
      services.log.error({ err }, 'An activation letter could not be sent')
      if (mailed) throw new ApiError('mail_failed')
    }
    return mailed ? {} : { activateToken: token }
  }
}
