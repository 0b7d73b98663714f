// The settings of a server that is one node among several.

import { z } from 'zod'
import { entriesOf, host, number, oneOf, serviceUrl, url } from './setting-types.ts'

const ROLES = ['api', 'collab', 'jobs'] as const
type Role = (typeof ROLES)[number]

const rolesOf = (text: string) => entriesOf(text.toLowerCase())
const isRole = (name: string): name is Role => ROLES.some((role) => role === name)

export const clusterSettings = z.object({
  ROLES: z
    .string()
    .transform(rolesOf)
    .refine((names) => names.length > 0 && names.every(isRole), `must be a list of: ${ROLES.join(', ')}`)
    .default([...ROLES]),
  REDIS_URL: url(/^rediss?$/, 'redis://:password@host:6379').optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[\w.-]+$/, 'must be the name of a bucket')
    .optional(),
  S3_ENDPOINT: serviceUrl('https://storage.yandexcloud.net').optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'must be a name such as ru-central1')
    .default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_PREFIX: z
    .string()
    .regex(/^[\w./-]+$/, 'must be a path such as rostra/')
    .default(''),
  S3_ADDRESSING: oneOf('path', 'host').default('path'),
  METRICS_PORT: number(1, 65_535).optional(),
  METRICS_HOST: host.default('127.0.0.1'),
  DRAIN_SECONDS: number(0, 300).default(0),
})

export function clusterFaults(given: Record<string, string>): string[] {
  const faults = ['ROLES', 'REDIS_URL']
    .filter((name) => name in given && !given.DATABASE_URL)
    .map((name) => `${name} needs DATABASE_URL: PGlite serves only one process`)
  const isSplit = given.ROLES && !ROLES.every((role) => rolesOf(given.ROLES ?? '').includes(role))
  if (isSplit && given.DATABASE_URL && !given.REDIS_URL)
    faults.push('ROLES needs REDIS_URL, through which the nodes hear each other')
  const s3 = Object.keys(given).find((name) => name.startsWith('S3_') && name in clusterSettings.shape)
  const lacking = ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'].filter((name) => !(name in given))
  if (s3 && lacking.length > 0) faults.push(`${s3} needs ${lacking.join(' and ')}`)
  if (given.METRICS_PORT && given.METRICS_PORT === (given.PORT ?? '3000'))
    faults.push('METRICS_PORT must differ from PORT, which is public')
  return faults
}

export function clusterWarnings(given: Record<string, string>): string[] {
  const unknown = Object.keys(given).filter(
    (name) => name.startsWith('S3_') && !(name in clusterSettings.shape),
  )
  const warnings = unknown.map((name) => `${name} is no setting, and has no effect`)
  if (given.REDIS_URL && !given.PUBLIC_URL)
    warnings.push('REDIS_URL without PUBLIC_URL: each node will put its own address in links and QR codes')
  return warnings
}

function bucketUrl(data: z.output<typeof clusterSettings>, bucket: string): string {
  const endpoint = data.S3_ENDPOINT ?? `https://s3.${data.S3_REGION}.amazonaws.com`
  return data.S3_ADDRESSING === 'path' ? `${endpoint}/${bucket}` : endpoint.replace('://', `://${bucket}.`)
}

export function clusterConfigOf(data: z.output<typeof clusterSettings>) {
  return {
    roles: new Set(data.ROLES.filter(isRole)),
    redisUrl: data.REDIS_URL,
    s3: data.S3_BUCKET
      ? {
          bucket: data.S3_BUCKET,
          url: bucketUrl(data, data.S3_BUCKET),
          prefix: data.S3_PREFIX.replace(/^\/+/, '').replace(/([^/])$/, '$1/'),
          region: data.S3_REGION,
          accessKeyId: data.S3_ACCESS_KEY_ID ?? '',
          secretAccessKey: data.S3_SECRET_ACCESS_KEY ?? '',
        }
      : undefined,
    metrics: data.METRICS_PORT ? { port: data.METRICS_PORT, host: data.METRICS_HOST } : undefined,
    drainMs: data.DRAIN_SECONDS * 1000,
  }
}
