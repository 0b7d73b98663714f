import { Group, Loader, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'

/** Says that the figures below are not final. */
export function StillCounting({ pending }: { pending: number }) {
  const { t } = useTranslation()
  if (pending === 0) return null
  return (
    <Group gap="xs" mb="md" wrap="nowrap" role="status">
      <Loader size="xs" />
      <Text size="sm" c="dimmed">
        {t('reports.stillCounting', { total: pending })}
      </Text>
    </Group>
  )
}
