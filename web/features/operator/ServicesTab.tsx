import { Stack, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { listServices, OUTSIDE_SERVICES } from '#schema/api/operator.ts'
import { useCall } from '../../app/api.ts'
import { CopyField } from '../../ui/CopyField.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Row, Rows } from '../../ui/Rows.tsx'
import { Section } from '../../ui/Section.tsx'
import { Status } from '../../ui/Status.tsx'

export function ServicesTab() {
  const { t } = useTranslation()
  return (
    <Loaded query={useCall(listServices, {})}>
      {({ services, webhookUrl }) => (
        <Stack>
          <Text size="sm" c="dimmed">
            {t('manage.services.about')}
          </Text>
          <Rows>
            {services.map(({ name, on, detail }) => (
              <Row
                key={name}
                name={t(`manage.services.names.${name}`)}
                details={
                  on
                    ? (detail ?? OUTSIDE_SERVICES[name])
                    : t('manage.services.turnOn', { setting: OUTSIDE_SERVICES[name] })
                }
                aside={
                  <Status color={on ? 'teal' : 'gray'}>
                    {t(on ? 'manage.services.on' : 'manage.services.off')}
                  </Status>
                }
              />
            ))}
          </Rows>
          {webhookUrl && (
            <Section title={t('manage.services.webhook')} text={t('manage.services.webhookText')}>
              <CopyField label={t('manage.services.webhookUrl')} value={webhookUrl} />
            </Section>
          )}
        </Stack>
      )}
    </Loaded>
  )
}
