import i18next from 'i18next'
import type { z } from 'zod'
import { isErrorCode } from '#schema/api/errors.ts'

/** A form's errors by field, from the same schema that the server checks the call with. */
export function fieldErrors(schema: z.ZodType, values: unknown): Record<string, string> {
  const issues = schema.safeParse(values).error?.issues ?? []
  return Object.fromEntries(
    [...issues]
      .reverse()
      .map(({ path, message }) => [
        path[0],
        i18next.t(`errors.${isErrorCode(message) ? message : 'invalid_request'}`),
      ]),
  )
}
