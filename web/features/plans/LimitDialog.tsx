import { Button, Group, Stack, Text, ThemeIcon } from '@mantine/core'
import { IconLock } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { LimitColumn } from '#schema/plans/tariffs.ts'
import { showLimit } from '../../app/limit.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { DialogFooter } from '../../ui/DialogFooter.tsx'

const close = () => showLimit(undefined)

export function LimitDialog({ column }: { column: LimitColumn }) {
  const { t } = useTranslation()
  return (
    <Dialog title={t('limits.title')} onClose={close} zIndex={250}>
      <Group mb="md" wrap="nowrap" align="flex-start">
        <ThemeIcon size={44} radius="xl" variant="light">
          <IconLock size={22} />
        </ThemeIcon>
        <Stack gap={4}>
          <Text fw={600}>{t(`limits.exceeded.${column}`)}</Text>
          <Text size="sm" c="dimmed">
            {t('limits.upgrade')} {t(`limits.otherwise.${column}`)}
          </Text>
        </Stack>
      </Group>
      <DialogFooter>
        <Button variant="default" onClick={close}>
          {t('limits.notNow')}
        </Button>
        <Button component={Link} to="/payments/plans" onClick={close} data-autofocus>
          {t('limits.choose')}
        </Button>
      </DialogFooter>
    </Dialog>
  )
}
