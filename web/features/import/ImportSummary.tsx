import { Button, Group, Text, ThemeIcon } from '@mantine/core'
import { IconAlertTriangle, IconCheck } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link, useMatch } from 'react-router-dom'
import { DialogFooter } from '../../ui/DialogFooter.tsx'
import classes from './Import.module.css'
import { ImportFailure } from './ImportFailure.tsx'
import { ImportReasons } from './ImportReasons.tsx'
import { ImportRest } from './ImportRest.tsx'
import { closeImport, isBusy, openImport, type Run } from './runs.ts'
import { totalOf } from './total.ts'

export function ImportSummary({ run }: { run: Run }) {
  const { t } = useTranslation()
  const { imported, skipped, simplified, presentationId, nextFrom } = totalOf(run.batches)
  const isInEditor = useMatch(`/editor/${presentationId}`) !== null
  const slide = run.batches[0]?.firstSlideId
  const last = nextFrom || isBusy(run) ? { variant: 'default' } : { 'data-autofocus': true }
  return (
    <>
      <Group wrap="nowrap" gap="sm">
        <ThemeIcon size={44} radius="xl" variant="light" color={imported > 0 ? 'teal' : 'yellow'}>
          {imported > 0 ? <IconCheck size={24} /> : <IconAlertTriangle size={24} />}
        </ThemeIcon>
        <div className={classes.narrowable}>
          <Text fw={650} size="lg" lh="xs" component="h3">
            {t('import.done', { count: imported })}
          </Text>
          <Text size="sm" c="dimmed" truncate>
            {run.isPasted ? t('import.paste.source') : run.name}
          </Text>
        </div>
      </Group>
      <ImportFailure run={run} />
      <ImportRest run={run} />
      <ImportReasons list="skipped" items={skipped} />
      <ImportReasons list="simplified" items={simplified} />
      <DialogFooter>
        <Button variant="subtle" onClick={() => openImport(run.target, run.isPasted ? 'text' : 'file')}>
          {t(run.isPasted ? 'import.paste.more' : 'import.another')}
        </Button>
        {isInEditor || !presentationId ? (
          <Button {...last} onClick={closeImport}>
            {t('done')}
          </Button>
        ) : (
          <Button
            {...last}
            component={Link}
            to={`/editor/${presentationId}${slide ? `?slide=${slide}` : ''}`}
          >
            {t('import.openEditor')}
          </Button>
        )}
      </DialogFooter>
    </>
  )
}
