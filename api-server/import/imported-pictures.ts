import { createHmac } from 'node:crypto'
import { sql } from 'drizzle-orm'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'
import { files } from '#schema/db/files.ts'
import type { SkipCode } from '#schema/import/reasons.ts'
import { encodeAgain } from '../media/encode-picture.ts'
import { deleteUnusedFiles, storePicture } from '../media/pictures.ts'
import type { Services } from '../services.ts'
import type { KeptPicture } from './reading.ts'

const ID_LENGTH = 22
const PREFIX_LENGTH = 8

/** What is wrong with one picture. Any other error, such as a full quota, is the whole import's. */
const FAULTS: Partial<Record<ErrorCode, SkipCode>> = {
  file_empty: 'picture_damaged',
  picture_type: 'picture_damaged',
  picture_damaged: 'picture_damaged',
  picture_pixels: 'picture_large',
}

type Job = { id: string; userId: number }

const hashOf = ({ secret }: Services, text: string) =>
  createHmac('sha256', secret).update(text).digest('base64url')

/** The ids of one import's pictures begin alike, so that any turn or sweep finds them all. */
const prefixOf = (services: Services, job: Job) =>
  hashOf(services, `import ${job.id}`).slice(0, PREFIX_LENGTH)

/** Deletes the pictures that an import stored and no deck shows. */
export async function deleteUnusedPictures(services: Services, job: Job): Promise<void> {
  const stored = sql`${files.ownerId} = ${job.userId} and starts_with(${files.id}, ${prefixOf(services, job)})`
  if ((await services.db.$count(files, stored)) > 0) await deleteUnusedFiles(services, stored)
}

/** The pictures that one import stores. A job that runs again gives them the same ids, and finds them stored. */
export function importedPictures(services: Services, job: Job) {
  let hasStored = false
  async function encode(content: Uint8Array) {
    const picture = await encodeAgain(content)
    hasStored = true
    return picture
  }

  return {
    /** Whether this run has stored a picture that no earlier one had. */
    hasStored: () => hasStored,
    async keep(name: string, content: Uint8Array): Promise<KeptPicture> {
      const id = (prefixOf(services, job) + hashOf(services, `import ${job.id} ${name}`)).slice(0, ID_LENGTH)
      try {
        await storePicture(services, job.userId, content, id, { encode })
        return { id }
      } catch (error) {
        const fault = error instanceof ApiError && FAULTS[error.code]
        if (!fault) throw error
        return { fault }
      }
    },
  }
}
