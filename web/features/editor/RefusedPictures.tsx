import { Alert, Button, Group } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { useWorkbench } from './use-workbench.ts'

/** Stays for as long as the deck shows a picture that only this browser has. */
export function RefusedPictures() {
  const { t } = useTranslation()
  const { opened } = useWorkbench()
  const fault = useStore(opened.store, ({ pictureFault }) => pictureFault)
  return (
    fault && (
      <Alert color="yellow" radius={0} py="xs" flex="none">
        <Group justify="space-between" gap="xs">
          {t('picture.notUploaded', { reason: t(`errors.${fault}`) })}
          <Button size="compact-sm" variant="default" onClick={opened.retryPictures}>
            {t('retry')}
          </Button>
        </Group>
      </Alert>
    )
  )
}
