import { z } from 'zod'
import { TARIFFS } from '../plans/tariffs.ts'
import { type Contract, done, id, paging } from './contract.ts'

export const TOPICS = ['shared', 'comments', 'sessions', 'jobs'] as const
export const CHANNELS = ['app', 'mail'] as const

/** Each kind, and the topic whose switches govern it. */
export const TOPIC_OF = {
  deck_shared: 'shared',
  comments_added: 'comments',
  session_ended: 'sessions',
  import_done: 'jobs',
  import_failed: 'jobs',
  generation_done: 'jobs',
  generation_failed: 'jobs',
} as const

/** These are about money, the plan or the operator's acts, so no switch governs them. Each has the page that it leads to. */
export const ACCOUNT_NEWS = {
  plan_paid: '/payments/info',
  plan_renewed: '/payments/info',
  plan_granted: '/payments/info',
  plan_ending: '/payments/plans',
  renewal_soon: '/payments/info',
  renewal_failed: '/payments/info',
  renewal_stopped: '/payments/plans',
  payment_refunded: '/payments/info',
  payment_review: '/operator/payments',
  tokens_paid: '/payments/tokens',
  tokens_granted: '/payments/tokens',
  bonuses_credited: '/payments/referral',
  session_full: '/payments/plans',
  deck_barred: '/library',
} as const

export type AccountNews = keyof typeof ACCOUNT_NEWS
export type NotificationKind = keyof typeof TOPIC_OF | AccountNews

export const isAccountNews = (kind: NotificationKind): kind is AccountNews => kind in ACCOUNT_NEWS

const channels = (mail: boolean) =>
  z.object({ app: z.boolean().default(true), mail: z.boolean().default(mail) }).prefault({})

export const notificationSettings = z.object({
  shared: channels(true),
  comments: channels(true),
  sessions: channels(true),
  jobs: channels(false),
})

export type NotificationSettings = z.output<typeof notificationSettings>

const notification = z.object({
  id: z.int(),
  kind: z.enum(Object.keys({ ...TOPIC_OF, ...ACCOUNT_NEWS }) as NotificationKind[]),
  subject: z.string().describe("The presentation's name, or the file's"),
  figures: z.object({
    amount: z.int().optional().describe('In kopecks'),
    count: z.int().optional().describe('Of tokens, bonuses or comments'),
    id_tariff: z.literal(TARIFFS).optional(),
    date: z.iso.datetime().optional(),
  }),
  actorName: z.string().nullable(),
  path: z.string().nullable().describe('The page that it is about'),
  read: z.boolean(),
  date_creation: z.iso.datetime(),
})

export type Notification = z.output<typeof notification>

export const listNotifications = {
  method: 'GET',
  path: '/notifications',
  summary: 'My notifications, the latest first',
  query: z.object(paging),
  reply: z.object({ notifications: z.array(notification), totalCount: z.int(), unreadCount: z.int() }),
} as const satisfies Contract

export const readNotifications = {
  method: 'PATCH',
  path: '/notifications/read',
  summary: 'Mark notifications as read',
  body: z.object({ first: id.default(1), last: id }).describe('A range of ids'),
  reply: done,
} as const satisfies Contract
