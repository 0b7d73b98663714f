import type { FastifyRequest } from 'fastify'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'

/** The one file of a multipart body. Past `fileSize` bytes it is refused with `tooLarge`. */
export async function readUpload(request: FastifyRequest, fileSize: number, tooLarge: ErrorCode) {
  const malformed = () =>
    Promise.reject(new ApiError('invalid_request', 'The upload is not valid multipart data'))
  const part = request.isMultipart()
    ? await request.file({ limits: { fileSize: fileSize + 1 } }).catch(malformed)
    : undefined
  if (!part) throw new ApiError('file_required')
  const file: Uint8Array = await part.toBuffer().catch(malformed)
  if (file.length > fileSize) throw new ApiError(tooLarge)
  return { fileName: part.filename ?? '', file }
}
