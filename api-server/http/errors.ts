import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify'
import { ApiError, ERRORS, isErrorCode } from '#schema/api/errors.ts'
import { Stopping } from '../platform/worker.ts'

function asApiError(error: FastifyError | ApiError): ApiError | undefined {
  if (error instanceof ApiError) return error
  if (error instanceof Stopping) return new ApiError('unavailable')
  const [fault] = error.validation ?? []
  if (fault) {
    if (isErrorCode(fault.message)) return new ApiError(fault.message)
    const field = fault.instancePath.slice(1).replaceAll('/', '.') || error.validationContext
    return new ApiError('invalid_request', `${field}: ${fault.message}`)
  }
  if (error.statusCode === 413) return new ApiError('too_large')
  if (error.statusCode && error.statusCode < 500) return new ApiError('invalid_request', error.message)
  return undefined
}

/** Every failure leaves as `{code, detail}`. */
export function sendError(
  error: FastifyError | ApiError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const known = asApiError(error)
  // The route's pattern rather than its URL, which can hold a token.
  if (!known) request.log.error({ err: error, route: request.routeOptions.url }, 'A call failed')
  const { code, message } = known ?? new ApiError('internal')
  void reply.status(ERRORS[code][0]).send({ code, detail: message })
}
