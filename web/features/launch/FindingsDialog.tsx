import { Alert, Button, NavLink, Stack, Text } from '@mantine/core'
import { IconChevronRight } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Reply } from '#schema/api/contract.ts'
import type { checkLaunch } from '#schema/api/sessions.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { DialogFooter } from '../../ui/DialogFooter.tsx'
import { spacedCode } from '../../ui/stage/code.ts'

type Findings = Reply<typeof checkLaunch>

interface FindingsDialogProps extends Findings {
  starting: boolean
  onStart(): void
  onFix(slideId: string): void
  onClose(): void
}

/** What a presenter should know before a session starts. */
export function FindingsDialog({
  running,
  unfinished,
  starting,
  onStart,
  onFix,
  onClose,
}: FindingsDialogProps) {
  const { t } = useTranslation()
  return (
    <Dialog onClose={onClose} title={t(running ? 'launch.runningTitle' : 'launch.unfinishedTitle')} size="lg">
      <Stack>
        {running && (
          <Alert role="note">
            {t('launch.runningText', { code: spacedCode(running.code) })}{' '}
            {t('room.participants', { count: running.joined })}.
          </Alert>
        )}
        {unfinished.length > 0 && (
          <div>
            <Text size="sm" c="dimmed" mb="xs">
              {t('launch.unfinishedText')}
            </Text>
            {unfinished.map(({ slideId, number, title, problems, skipped }) => (
              <NavLink
                key={slideId}
                component="button"
                label={t('editor.slide', { number, title: title || t('launch.untitled') })}
                description={[
                  ...problems.map((problem) => t(`problems.${problem}`)),
                  skipped && t('launch.skipped'),
                ]
                  .filter(Boolean)
                  .join(' ')}
                rightSection={<IconChevronRight size={18} />}
                onClick={() => onFix(slideId)}
              />
            ))}
          </div>
        )}
        <DialogFooter>
          <Button variant="default" loading={starting} onClick={onStart}>
            {t(running ? 'launch.another' : 'launch.anyway')}
          </Button>
          {running && (
            <Button component={Link} to={`/room/${running.code}`} data-autofocus>
              {t('launch.resume')}
            </Button>
          )}
        </DialogFooter>
      </Stack>
    </Dialog>
  )
}
