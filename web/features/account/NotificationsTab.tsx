import { Alert, Fieldset, Group, Switch } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { updateAccount } from '#schema/api/account.ts'
import { CHANNELS, type NotificationSettings, TOPICS } from '#schema/api/notifications.ts'
import { serverInfo } from '#schema/api/server.ts'
import { call, useCall, useChange } from '../../app/api.ts'
import { Section } from '../../ui/Section.tsx'
import type { Account } from './account.ts'

export function NotificationsTab({ user, notifications: stored }: Account) {
  const { t } = useTranslation()
  const sendsMail = useCall(serverInfo, {}).data?.sendsMail ?? true
  const [wanted, setWanted] = useState<NotificationSettings>()
  // One at a time, so that quick clicks are stored in their order.
  const save = useChange(
    (notifications: NotificationSettings) => call(updateAccount, { body: { notifications } }),
    { scope: { id: 'notifications' } },
  )
  const settings = wanted ?? stored
  function change(next: NotificationSettings): void {
    setWanted(next)
    save.mutate(next, { onError: () => setWanted(undefined) })
  }
  const noMail = sendsMail
    ? !user.emailVerified && 'unverified'
    : user.operator
      ? 'noMailForOperator'
      : 'noMail'
  return (
    <Section title={t('notifications.title')} text={t('notifications.about')}>
      {noMail && <Alert>{t(`notifications.${noMail}`)}</Alert>}
      {TOPICS.map((topic) => (
        <Fieldset
          key={topic}
          variant="unstyled"
          legend={t(`notifications.topics.${topic}`)}
          styles={{ legend: { fontWeight: 600 } }}
        >
          <Group gap="xl" mb="xs" style={{ rowGap: 'var(--space-2)' }}>
            {CHANNELS.map((channel) => (
              <Switch
                key={channel}
                label={t(`notifications.channels.${channel}`)}
                checked={settings[topic][channel] && (channel === 'app' || sendsMail)}
                disabled={channel === 'mail' && !sendsMail}
                onChange={({ currentTarget }) =>
                  change({ ...settings, [topic]: { ...settings[topic], [channel]: currentTarget.checked } })
                }
              />
            ))}
          </Group>
        </Fieldset>
      ))}
    </Section>
  )
}
