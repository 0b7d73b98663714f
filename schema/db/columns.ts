import { customType, integer, timestamp } from 'drizzle-orm/pg-core'

export const serialId = () => integer().primaryKey().generatedByDefaultAsIdentity()
export const moment = () => timestamp({ withTimezone: true })
export const createdAt = () => moment().notNull().defaultNow()
export const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' })
