import { paymentWebhook } from '#schema/api/billing.ts'
import { OUTSIDE_SERVICES, type OutsideService } from '#schema/api/operator.ts'
import type { Services } from '../services.ts'

/** Without the credentials that a URL may hold. */
const hostOf = (url: string | undefined) => url && ((URL.canParse(url) && new URL(url).host) || true)

export function outsideServices({ config, addresses }: Services) {
  const { ai, billing } = config
  const states: Record<OutsideService, string | boolean | undefined> = {
    postgres: hostOf(config.databaseUrl),
    redis: hostOf(config.redisUrl),
    s3: config.s3?.bucket,
    folder: !config.s3,
    mail: hostOf(config.smtpUrl),
    billing: billing.on,
    yookassa: billing.yookassa?.shopId,
    text: ai.text?.model,
    image: ai.image?.model,
    pexels: Boolean(ai.pexels),
    searxng: hostOf(ai.searxng?.url),
    openverse: Boolean(ai.openverse),
    vk: Boolean(config.vk),
    yandex: Boolean(config.yandex),
  }
  // The folder is what stands in for S3, and nothing to turn on.
  const names = (Object.keys(OUTSIDE_SERVICES) as OutsideService[]).filter(
    (name) => name !== 'folder' || states.folder,
  )
  return {
    services: names.map((name) => {
      const state = states[name]
      return { name, on: Boolean(state), detail: typeof state === 'string' ? state : null }
    }),
    webhookUrl: billing.yookassa ? `${addresses().public}/api${paymentWebhook.path}` : null,
  }
}
