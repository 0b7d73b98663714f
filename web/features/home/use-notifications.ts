import { listNotifications } from '#schema/api/notifications.ts'
import { useCall } from '../../app/api.ts'

export const PAGE_SIZE = 5

const POLL_MS = 30_000

export const useNotifications = (page = 1) =>
  useCall(listNotifications, { query: { page, limit: PAGE_SIZE } }, { paged: true, poll: () => POLL_MS })
