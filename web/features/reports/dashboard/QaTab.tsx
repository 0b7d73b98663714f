import { useTranslation } from 'react-i18next'
import { getQa } from '#schema/api/reports.ts'
import { useCall } from '../../../app/api.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Pages } from '../../../ui/Pages.tsx'
import { Rows } from '../../../ui/Rows.tsx'
import { useListing } from '../../../ui/use-listing.ts'
import { Line } from './Line.tsx'
import { following, type ReportProps, runOf } from './report.ts'

export function QaTab({ report }: ReportProps) {
  const { t } = useTranslation(['app', 'live'])
  const { query, pages } = useListing(100)
  const qa = useCall(getQa, { query: { ...runOf(report), ...query } }, following(report))
  return (
    <Loaded query={qa}>
      {({ questions, totalCount }) => (
        <>
          <Rows>
            {questions.map(({ id, name, text, at, votes, status }) => (
              <Line
                key={id}
                name={name ?? t('live:qa.unnamed')}
                text={text}
                aside={[
                  t('qa.voteCount', { count: votes }),
                  t(`live:qa.statuses.${status}`),
                  t('dateTime', { value: new Date(at) }),
                ].join(' · ')}
              />
            ))}
          </Rows>
          <Pages {...pages} totalCount={totalCount} />
        </>
      )}
    </Loaded>
  )
}
