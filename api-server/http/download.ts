import { Readable } from 'node:stream'
import type { FastifyReply } from 'fastify'
import type { Download } from '#schema/api/contract.ts'
import { cleanLine } from '#schema/text.ts'

/** File systems take 255, with the extension and a browser's " (1)". */
const NAME_BYTES = 240

/** The name may be anything that a user typed. It arrives whole, but for what no file system takes. */
export function sendDownload(reply: FastifyReply, { fileName, type, content }: Download): FastifyReply {
  const dot = fileName.lastIndexOf('.')
  const stem = cleanLine(fileName.slice(0, dot).replace(/[\\/:*?"<>|]/g, '_'))
  const { read: fitting } = new TextEncoder().encodeInto(stem, new Uint8Array(NAME_BYTES))
  const name = stem.slice(0, fitting) + fileName.slice(dot)
  const encoded = encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)
  return reply
    .type(type)
    .header(
      'content-disposition',
      `attachment; filename="${name.replace(/[^\w .-]/g, '_')}"; filename*=UTF-8''${encoded}`,
    )
    .send(
      content instanceof Uint8Array
        ? Buffer.from(content.buffer, content.byteOffset, content.length)
        : Readable.from(content, { objectMode: false }),
    )
}
