import { useTranslation } from 'react-i18next'
import type { Session } from '#schema/api/sessions.ts'

/** The line under a report's name. */
export function useSessionFacts() {
  const { t } = useTranslation()
  return ({ date_start, groupName, mode, run }: Session): string =>
    [
      t('dateTime', { value: new Date(date_start) }),
      groupName && t('groups.named', { name: groupName }),
      t(`modes.${mode}.name`),
      run > 1 && t('reports.runNumber', { number: run }),
    ]
      .filter(Boolean)
      .join(' · ')
}
