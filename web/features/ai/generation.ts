import type { GenerationStatus } from '#schema/api/ai-fields.ts'
import { ApiError, isErrorCode } from '#schema/api/errors.ts'

const POLL_MS = 3000

export const errorOf = ({ error }: Pick<GenerationStatus, 'error'>): ApiError | null =>
  error && new ApiError(isErrorCode(error.code) ? error.code : 'internal')

/** For `useCall`. */
export const WHILE_PENDING = {
  poll: (reply?: Pick<GenerationStatus, 'status'>) => reply?.status === 'pending' && POLL_MS,
}
