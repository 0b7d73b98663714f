import { useTranslation } from 'react-i18next'
import { getChat } from '#schema/api/reports.ts'
import { useCall } from '../../../app/api.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Pages } from '../../../ui/Pages.tsx'
import { Rows } from '../../../ui/Rows.tsx'
import { useListing } from '../../../ui/use-listing.ts'
import { Line } from './Line.tsx'
import { following, type ReportProps, runOf } from './report.ts'

export function ChatTab({ report }: ReportProps) {
  const { t } = useTranslation()
  const { query, pages } = useListing(100)
  const chat = useCall(getChat, { query: { ...runOf(report), ...query } }, following(report))
  return (
    <Loaded query={chat}>
      {({ messages, totalCount }) => (
        <>
          <Rows>
            {[...messages.entries()].map(([place, { seat, name, text, at }]) => (
              <Line
                key={place}
                name={seat === 0 ? t('reports.presenter') : name}
                text={text}
                aside={t('dateTime', { value: new Date(at) })}
              />
            ))}
          </Rows>
          <Pages {...pages} totalCount={totalCount} />
        </>
      )}
    </Loaded>
  )
}
