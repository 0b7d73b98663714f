import type { getAccount } from '#schema/api/account.ts'
import type { Reply } from '#schema/api/contract.ts'

export type Account = Reply<typeof getAccount>
