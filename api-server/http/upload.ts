import type { FastifyRequest } from 'fastify'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'

const malformed = () =>
  Promise.reject(new ApiError('invalid_request', 'The upload is not valid multipart data'))

/** It is cut one byte past `fileSize`, so that the caller sees the excess. */
async function filePart(request: FastifyRequest, fileSize: number) {
  const part = request.isMultipart()
    ? await request.file({ limits: { fileSize: fileSize + 1 } }).catch(malformed)
    : undefined
  if (!part) throw new ApiError('file_required')
  return part
}

/** The one file of a multipart body. Past `fileSize` bytes it is refused with `tooLarge`. */
export async function readUpload(request: FastifyRequest, fileSize: number, tooLarge: ErrorCode) {
  const part = await filePart(request, fileSize)
  const file: Uint8Array = await part.toBuffer().catch(malformed)
  if (file.length > fileSize) throw new ApiError(tooLarge)
  return { fileName: part.filename ?? '', file }
}

export interface StreamedUpload {
  fileName: string
  /** How the file starts. */
  head: Uint8Array
  /** All of the file. It throws once the file has passed its limit. */
  content: AsyncIterable<Uint8Array>
}

interface UploadLimits {
  /** The most that `limitOf` gives. */
  maxBytes: number
  headBytes: number
  limitOf(head: Uint8Array): { bytes: number; error: ErrorCode }
}

/** As `readUpload`, for a file that may be too large to hold, and whose limit depends on how it starts. */
export async function streamUpload<Result>(
  request: FastifyRequest,
  { maxBytes, headBytes, limitOf }: UploadLimits,
  take: (upload: StreamedUpload) => Promise<Result>,
): Promise<Result> {
  const { file, filename } = await filePart(request, maxBytes)
  const chunks: AsyncIterator<Buffer, undefined> = file[Symbol.asyncIterator]()
  const next = async () => (await chunks.next().catch(malformed)).value

  let head = Buffer.alloc(0)
  while (head.length < headBytes) {
    const chunk = await next()
    if (!chunk) break
    head = Buffer.concat([head, chunk])
  }
  async function* content() {
    const limit = limitOf(head)
    let bytes = 0
    for (let chunk: Buffer | undefined = head; chunk; chunk = await next()) {
      bytes += chunk.length
      if (bytes > limit.bytes) throw new ApiError(limit.error)
      yield chunk
    }
  }

  try {
    return await take({ fileName: filename ?? '', head, content: content() })
  } finally {
    // A browser reads no reply, a refusal either, until it has sent all of its file.
    while (await next().catch(() => undefined));
  }
}
