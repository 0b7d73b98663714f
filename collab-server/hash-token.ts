import { createHash } from 'node:crypto'

/** What is kept in place of a secret. Stored links and seats are found by it, so it must never change. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('base64url')
