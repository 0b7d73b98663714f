import { customType, integer, text, timestamp } from 'drizzle-orm/pg-core'

export const serialId = () => integer().primaryKey().generatedByDefaultAsIdentity()
export const moment = () => timestamp({ withTimezone: true })
export const createdAt = () => moment().notNull().defaultNow()
export const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' })
/** `sortKeyOf` the row's name. */
export const sortKey = () => text().notNull().default('')
export const searchWords = customType<{ data: string }>({ dataType: () => 'tsvector' })
