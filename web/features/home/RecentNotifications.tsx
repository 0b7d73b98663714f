import { Badge, Button, Group, Text, ThemeIcon, Title } from '@mantine/core'
import {
  IconAlertTriangle,
  IconChartBar,
  IconClock,
  IconCoins,
  IconCrown,
  IconEyeOff,
  IconFileCheck,
  IconGift,
  IconMessage,
  IconReceiptRefund,
  IconShare,
  IconSparkles,
  IconUsers,
} from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { type Notification, readNotifications } from '#schema/api/notifications.ts'
import { call, useChange } from '../../app/api.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { Row, Rows } from '../../ui/Rows.tsx'
import { usePages } from '../../ui/use-pages.ts'
import { longDate, money, number, planName } from '../payments/wording.ts'
import { PAGE_SIZE, useNotifications } from './use-notifications.ts'

const ICONS = {
  deck_shared: IconShare,
  comments_added: IconMessage,
  session_ended: IconChartBar,
  import_done: IconFileCheck,
  import_failed: IconAlertTriangle,
  generation_done: IconSparkles,
  generation_failed: IconAlertTriangle,
  plan_paid: IconCrown,
  plan_renewed: IconCrown,
  plan_granted: IconCrown,
  plan_ending: IconClock,
  renewal_soon: IconClock,
  renewal_failed: IconAlertTriangle,
  renewal_stopped: IconAlertTriangle,
  payment_refunded: IconReceiptRefund,
  payment_review: IconReceiptRefund,
  tokens_paid: IconCoins,
  tokens_granted: IconCoins,
  bonuses_credited: IconGift,
  session_full: IconUsers,
  deck_barred: IconEyeOff,
}

const wordsOf = ({ subject, actorName, figures }: Notification) => ({
  subject,
  sender: actorName ?? '',
  plan: figures.id_tariff ? planName(figures.id_tariff) : '',
  sum: money(figures.amount ?? 0),
  date: figures.date ? longDate(figures.date) : '',
  total: number(figures.count ?? 0),
})

export function RecentNotifications() {
  const { t } = useTranslation()
  const { pages } = usePages(PAGE_SIZE)
  const list = useNotifications(pages.page)
  const newest = useNotifications().data?.notifications[0]?.id
  const read = useChange((body: { first?: number; last: number }) => call(readNotifications, { body }))
  return (
    <section aria-label={t('notifications.title')}>
      <Group mt="xl" mb="md" justify="space-between" gap="xs">
        <Title order={2} size="h4">
          {t('notifications.title')}
        </Title>
        {newest && Boolean(list.data?.unreadCount) && (
          <Button variant="subtle" size="compact-sm" fw={400} onClick={() => read.mutate({ last: newest })}>
            {t('notifications.readAll')}
          </Button>
        )}
      </Group>
      <Loaded query={list}>
        {({ notifications, totalCount }) =>
          totalCount === 0 ? (
            <Text c="dimmed">{t('notifications.empty')}</Text>
          ) : (
            <>
              <Rows>
                {notifications.map((notification) => {
                  const { id, kind, path, date_creation, read: isRead } = notification
                  const Glyph = ICONS[kind]
                  return (
                    <Row
                      key={id}
                      name={t(`notifications.kinds.${kind}`, wordsOf(notification))}
                      details={t('dateTime', { value: new Date(date_creation) })}
                      to={path ?? undefined}
                      onClick={() => isRead || read.mutate({ first: id, last: id })}
                      before={
                        <ThemeIcon size="lg" variant="light" color={isRead ? 'gray' : undefined}>
                          <Glyph size={20} />
                        </ThemeIcon>
                      }
                    >
                      {!isRead && (
                        <Badge tt="none" flex="none">
                          {t('notifications.new')}
                        </Badge>
                      )}
                    </Row>
                  )
                })}
              </Rows>
              <Pages {...pages} totalCount={totalCount} />
            </>
          )
        }
      </Loaded>
    </section>
  )
}
