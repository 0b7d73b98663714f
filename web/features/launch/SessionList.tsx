import { Badge, Button, Group, Paper, Stack, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Session } from '#schema/api/sessions.ts'
import { spacedCode } from '../../ui/stage/code.ts'
import { resultsPath } from '../results/results-path.ts'

function SessionRow({ session, running }: { session: Session; running: boolean }) {
  const { t } = useTranslation(['app', 'live'])
  return (
    <Paper component="li" withBorder p="sm" px="md" display="block">
      <Group gap="sm">
        <Stack gap={0} flex="1 1 14rem">
          <Text fw={600} lineClamp={2}>
            {session.name}
          </Text>
          <Text size="sm" c="dimmed">
            {t(`modes.${session.mode}.name`)} · {t('dateTime', { value: new Date(session.date_start) })} ·{' '}
            {t('room.codeIs', { code: spacedCode(session.code) })} ·{' '}
            {t('room.participants', { count: session.joined })}
            {running &&
              session.date_end &&
              ` · ${t('live:openUntil', { value: new Date(session.date_end) })}`}
          </Text>
        </Stack>
        {running && (
          <>
            <Badge variant="dot" color="teal" tt="none">
              {t(
                Date.parse(session.date_start) > Date.now() && session.mode === 'delayed'
                  ? 'launch.planned'
                  : 'launch.running',
              )}
            </Badge>
            <Button component={Link} to={`/room/${session.code}`} size="xs">
              {t('launch.resume')}
            </Button>
          </>
        )}
        <Button component={Link} to={resultsPath(session)} size="xs" variant="default">
          {t('results.title')}
        </Button>
      </Group>
    </Paper>
  )
}

export function SessionList({
  sessions,
  running = false,
}: {
  sessions: readonly Session[]
  running?: boolean
}) {
  return (
    <Stack component="ul" gap="xs" m={0} mb="xl" p={0}>
      {sessions.map((session) => (
        <SessionRow key={session.id} session={session} running={running} />
      ))}
    </Stack>
  )
}
