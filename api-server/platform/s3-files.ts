import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { AwsClient } from 'aws4fetch'
import { decodeXML } from 'entities'
import type { Config } from './config.ts'
import type { FileStore } from './files.ts'

/** The largest file is an export of 200 MB. */
const TIMEOUT_MS = 120_000
const RETRY_AFTER_MS = [100, 400, 1500]

const textsOf = (xml: string, tag: string): string[] =>
  [...xml.matchAll(new RegExp(`<${tag}>([^<]*)</${tag}>`, 'g'))].map(([, text = '']) => decodeXML(text))

export function createS3Store({
  url,
  prefix,
  region,
  accessKeyId,
  secretAccessKey,
}: NonNullable<Config['s3']>): FileStore {
  const client = new AwsClient({ service: 's3', region, accessKeyId, secretAccessKey })

  async function attempt(method: string, path: string, body?: Uint8Array) {
    // With the hash signed, the store refuses a body that was damaged on the way.
    const headers = {
      'x-amz-content-sha256': createHash('sha256')
        .update(body ?? '')
        .digest('hex'),
    }
    const signed = await client.sign(`${url}/${path}`, { method, headers })
    const response = await fetch(signed.url, {
      ...{ method, headers: signed.headers, body: body as Uint8Array<ArrayBuffer> | undefined },
      signal: AbortSignal.timeout(TIMEOUT_MS),
      redirect: 'manual',
    })
    return { status: response.status, content: Buffer.from(await response.arrayBuffer()) }
  }

  /** Every request is idempotent, so one that may have failed in passing is made again. */
  async function request(method: string, path: string, body?: Uint8Array): Promise<Buffer> {
    for (let tries = 0; ; tries++) {
      const { status, content } = await attempt(method, path, body).catch((error: Error) => ({
        status: 0,
        content: Buffer.from(
          `<Code>${error.cause instanceof Error ? error.cause.message : error.message}</Code>`,
        ),
      }))
      if (status >= 200 && status < 300) return content
      const wait = status === 0 || status === 429 || status >= 500 ? RETRY_AFTER_MS[tries] : undefined
      if (wait === undefined) {
        const [cause = `status ${status}`] = textsOf(content.toString(), 'Code')
        const code = cause === 'NoSuchKey' ? 'ENOENT' : undefined
        throw Object.assign(new Error(`The S3 store failed a ${method}: ${cause}`), { code, status })
      }
      await sleep(wait)
    }
  }

  return {
    put: async (key, content) => void (await request('PUT', prefix + key, content)),
    get: (key) => request('GET', prefix + key),
    delete: async (key) => void (await request('DELETE', prefix + key)),
    async *keys() {
      const query = new URLSearchParams({ 'list-type': '2', prefix, delimiter: '/' })
      for (;;) {
        const page = (await request('GET', `?${query}`)).toString()
        for (const key of textsOf(page, 'Key')) if (key !== prefix) yield key.slice(prefix.length)
        const [next] = textsOf(page, 'NextContinuationToken')
        if (!next || textsOf(page, 'IsTruncated')[0] !== 'true') return
        query.set('continuation-token', next)
      }
    },
  }
}
