import { Button } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { SESSION_SORTS, type Session } from '#schema/api/sessions.ts'
import { Row, Rows } from '../../ui/Rows.tsx'
import { type Selection, Tick } from '../../ui/Selection.tsx'
import { spacedCode } from '../../ui/stage/code.ts'
import { reportPath } from '../reports/report-path.ts'
import { RunningBadge } from './RunningBadge.tsx'

export const SESSION_ORDER = { kind: 'reports', values: SESSION_SORTS } as const

function SessionRow({ session, selection }: { session: Session; selection?: Selection<Session> }) {
  const { t } = useTranslation(['app', 'live'])
  const { name, running, mode, date_start, date_end } = session
  const when = t('dateTime', { value: new Date(date_start) })
  const details = [
    session.groupName && t('groups.named', { name: session.groupName }),
    t(`modes.${mode}.name`),
    when,
    t('room.codeIs', { code: spacedCode(session.code) }),
    t('room.participants', { count: session.joined }),
    running && date_end && t('live:openUntil', { value: new Date(date_end) }),
  ]
  const aside = (
    <>
      {running && (
        <>
          <RunningBadge {...session} />
          <Button component={Link} to={`/room/${session.code}`} size="xs">
            {t('launch.resume')}
          </Button>
        </>
      )}
      <Button component={Link} to={`${reportPath(session)}?run=${session.run}`} size="xs" variant="default">
        {t('reports.open')}
      </Button>
    </>
  )
  return (
    <Row
      {...{ name, aside }}
      details={details.filter(Boolean).join(' · ')}
      before={selection && <Tick selection={selection} item={session} name={`${name}, ${when}`} />}
    />
  )
}

export function SessionList({
  sessions,
  selection,
}: {
  sessions: readonly Session[]
  selection?: Selection<Session>
}) {
  return (
    <Rows>
      {sessions.map((session) => (
        <SessionRow key={`${session.id} ${session.run}`} session={session} selection={selection} />
      ))}
    </Rows>
  )
}
