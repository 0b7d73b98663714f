import { Stack, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { listServices } from '#schema/api/operator.ts'
import { useCall } from '../../app/api.ts'
import { CopyField } from '../../ui/CopyField.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Rows } from '../../ui/Rows.tsx'
import { Section } from '../../ui/Section.tsx'
import { ServiceRow } from './ServiceRow.tsx'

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
            {services.map((service) => (
              <ServiceRow key={service.name} {...service} />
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
