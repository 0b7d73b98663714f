import { Code, Group, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '#schema/plans/limits.ts'
import classes from './ImportDialog.module.css'

const MB = 1024 * 1024

function Format({ name, limit, children }: { name: string; limit: string; children: ReactNode }) {
  return (
    <Stack gap={4}>
      <Group justify="space-between" align="baseline" className={classes.format}>
        <Text fw={600}>{name}</Text>
        <Text size="sm" c="dimmed">
          {limit}
        </Text>
      </Group>
      {children}
    </Stack>
  )
}

/** The files that an import takes. */
export function ImportFormats({ appended }: { appended: boolean }) {
  const { t } = useTranslation()
  return (
    <>
      <Format
        name={t('import.deckFile')}
        limit={t('import.deckFileLimit', { megabytes: LIMITS.archiveBytes / MB })}
      >
        <Text size="sm">{t(appended ? 'import.deckFileAppended' : 'import.deckFileNew')}</Text>
      </Format>
      <Format name={t('import.gift')} limit={t('import.giftLimit', { megabytes: LIMITS.importBytes / MB })}>
        <Text size="sm">{t('import.about')}</Text>
        <Code block mt={4} className={classes.sample}>
          {t('import.sample')}
        </Code>
      </Format>
    </>
  )
}
