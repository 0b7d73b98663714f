// What a report opens with, alike in its workbook and its PDF.
import type { GroupSource, Reader, SessionSource } from '../sources.ts'
import type { Format, Value } from '../xlsx/sheet.ts'
import { inSeconds, type Wording } from './wording.ts'

export interface Figure {
  label: string
  format: Format
  /** A date is in milliseconds since the epoch. */
  value: Value
  about: string
}

export interface Overview {
  kind: string
  title: string
  /** Says that the figures may still change. */
  interim: string | null
  facts: Figure[]
  figures: Figure[]
}

/** Nothing where there is no value: a report of surveys does not speak of accuracy. */
const figure = (label: string, format: Format, value: Value, about = ''): Figure[] =>
  value === null ? [] : [{ label, format, value, about }]

const making = ({ now, timeZone, author }: Reader, { t }: Wording) => [
  ...figure(t.madeBy, 'text', author),
  ...figure(t.made, 'date', now),
  ...figure(t.timeZone, 'text', timeZone),
]

export function sessionOverview(source: SessionSource, wording: Wording): Overview {
  const { session, report } = source
  const [{ t, show }, { summary }] = [wording, report]
  const { participants, questions } = summary
  return {
    kind: t.sessionReport,
    title: session.name,
    interim: session.running ? t.interim(show('date', source.now)) : null,
    facts: [
      figure(t.group, 'text', session.groupName),
      figure(t.start, 'date', session.startsAt),
      figure(t.end, 'date', session.endsAt),
      figure(t.mode, 'text', t.modes[session.mode]),
      figure(t.code, 'text', session.code),
      figure(t.run, 'count', session.run > 1 ? session.run : null),
      figure(t.ranking, 'text', summary.byAccuracy ? t.byAccuracy : null),
      making(source, wording),
    ].flat(),
    figures: [
      figure(
        t.participants,
        'count',
        participants,
        summary.answers > 0 ? t.completed(summary.completed) : '',
      ),
      figure(t.questions, 'count', questions, questions > 0 ? t.graded(summary.graded) : ''),
      figure(t.completion, 'percent', summary.completion, t.completionAbout),
      figure(t.accuracy, 'percent', summary.accuracy, t.accuracyAbout),
      figure(t.meanResult, 'percent', summary.result, t.sessionResultAbout),
      figure(t.averageScore, 'points', summary.averageScore, t.averageScoreAbout),
      figure(t.averageTime, 'seconds', inSeconds(summary.averageMs), t.averageTimeAbout),
      figure(t.duration, 'duration', summary.durationMs, t.durationAbout),
    ].flat(),
  }
}

export function groupOverview(source: GroupSource, wording: Wording): Overview {
  const [{ t, show }, { gradebook }] = [wording, source]
  return {
    kind: t.groupReport,
    title: gradebook.groupName,
    interim: gradebook.sessions.some(({ running }) => running)
      ? t.interimGroup(show('date', source.now))
      : null,
    facts: making(source, wording),
    figures: [
      figure(t.members, 'count', gradebook.totalCount, t.membersAbout),
      figure(t.sessions, 'count', gradebook.sessionCount, t.sessionsAbout),
      figure(t.attendance, 'percent', gradebook.attendance, t.attendanceAbout),
      figure(t.meanResult, 'percent', gradebook.result, t.meanResultAbout),
      figure(t.trend, 'change', gradebook.trend, t.trendAbout),
    ].flat(),
  }
}
