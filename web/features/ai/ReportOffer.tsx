import { Alert, Anchor, Text } from '@mantine/core'
import type { UseQueryResult } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { type getAiReportCost, getAiReportFile } from '#schema/api/ai-report.ts'
import type { Reply } from '#schema/api/contract.ts'
import { useDownload } from '../../app/api.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Price } from './Price.tsx'
import { useAiSettings } from './use-ai-settings.ts'

type Estimate = Reply<typeof getAiReportCost>

function Latest({ generationUuid, date_creation }: NonNullable<Estimate['latest']>) {
  const { t } = useTranslation()
  const download = useDownload(getAiReportFile, { query: { generation_uuid: generationUuid } })
  return (
    <Anchor component="button" type="button" size="sm" ta="left" onClick={() => download.mutate()}>
      {t('ai.report.latest', { date: t('dateTime', { value: new Date(date_creation) }) })}
    </Anchor>
  )
}

/** What a DOCX report would cover and cost, or why there can be none. */
export function ReportOffer({ estimate }: { estimate: UseQueryResult<Estimate> }) {
  const { t } = useTranslation()
  const isOff = useAiSettings().data?.enabled === false
  return (
    <Loaded query={estimate}>
      {({ cost, slides, latest }) => (
        <>
          {isOff || slides === 0 ? (
            <Alert color="yellow" role="note">
              {t(isOff ? 'errors.ai_off' : 'errors.no_content_slides')}
            </Alert>
          ) : (
            <>
              <Text size="sm">{t('ai.report.covers', { count: slides })}</Text>
              <Price cost={cost} isMost />
            </>
          )}
          {latest && <Latest {...latest} />}
        </>
      )}
    </Loaded>
  )
}
