import { unescape as percentDecode } from 'node:querystring'
import type { Config } from './config.ts'

/** A shorter one is a placeholder, as local models take, and would blot out ordinary words. */
const SHORTEST = 8

/** For what a service said, which can quote the key that it was sent. */
export function hideSecrets({ ai, billing, s3, smtpUrl }: Config, said: string): string {
  const smtpPassword = smtpUrl && percentDecode(new URL(smtpUrl).password)
  const secrets = [
    ...[ai.text?.key, ai.image?.key, ai.pexels?.key, ai.openverse?.client?.secret],
    ...[billing.yookassa?.secretKey, s3?.secretAccessKey, smtpPassword],
  ]
  return secrets.reduce<string>(
    (shown, secret) => (secret && secret.length >= SHORTEST ? shown.replaceAll(secret, '***') : shown),
    said,
  )
}
