import { Alert, Button, Group, NavLink, Stack, Text } from '@mantine/core'
import { IconChevronRight } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate } from 'react-router-dom'
import type { Reply } from '#schema/api/contract.ts'
import { checkLaunch, createSession } from '#schema/api/sessions.ts'
import { call } from '../../app/api.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { spacedCode } from '../../ui/stage/code.ts'

type Findings = Reply<typeof checkLaunch>

interface LaunchDialogProps extends Findings {
  starting: boolean
  onStart(): void
  onFix(slideId: string): void
  onClose(): void
}

function LaunchDialog({ running, unfinished, starting, onStart, onFix, onClose }: LaunchDialogProps) {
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
        <Group justify="flex-end">
          <Button variant="default" loading={starting} onClick={onStart}>
            {t(running ? 'launch.another' : 'launch.anyway')}
          </Button>
          {running && (
            <Button component={Link} to={`/room/${running.code}`} data-autofocus>
              {t('launch.resume')}
            </Button>
          )}
        </Group>
      </Stack>
    </Dialog>
  )
}

/**
 * Starts a session of a deck and opens its room. It asks first if a class is waiting in an earlier session,
 * or if questions are unfinished. The caller renders `dialog`.
 */
export function useLaunch(deckId: number, onFix: (slideId: string) => void) {
  const navigate = useNavigate()
  const start = useMutation({
    mutationFn: () => call(createSession, { body: { id_presentation: deckId } }),
    onSuccess: ({ code }) => navigate(`/room/${code}`),
  })
  const check = useMutation({
    async mutationFn() {
      const findings = await call(checkLaunch, { query: { presentation_id: deckId } })
      return findings.running || findings.unfinished.length > 0 ? findings : null
    },
    onSuccess: (findings) => findings ?? start.mutate(),
  })
  const dialog = check.data && (
    <LaunchDialog
      {...check.data}
      starting={start.isPending}
      onStart={() => start.mutate()}
      onClose={check.reset}
      onFix={(slideId) => {
        check.reset()
        onFix(slideId)
      }}
    />
  )
  return { launch: check.mutate, isPending: check.isPending || start.isPending, dialog }
}
