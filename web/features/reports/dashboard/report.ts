import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import type { Reply } from '#schema/api/contract.ts'
import type { getReport } from '#schema/api/reports.ts'
import type { Question } from '#schema/reports/report.ts'
import { againIn } from '../polling.ts'

export type Report = Reply<typeof getReport>
export type ReportProps = { report: Report }

export const runOf = ({ session }: Report) => ({ session_id: session.id, run: session.run })

/** Options for a call about the report, which follows the session while it runs. */
export const following = ({ session }: Report) => ({ paged: true, poll: () => againIn(session.running) })

/** A question goes by the number of its slide. */
export function useQuestionName() {
  const { t } = useTranslation()
  return ({ position, title }: Question) => `${position + 1}. ${title || t('reports.untitled')}`
}

const OPENED = ['seat', 'slide', 'repair'] as const

/** The participant or question whose answers or grading are open. It is in the address, so that a link can lead to it. */
export function useOpened(name: (typeof OPENED)[number]): [number | undefined, (next?: number) => void] {
  const [params, setParams] = useSearchParams()
  function open(next?: number): void {
    const others = [...params].filter(([key]) => !OPENED.some((each) => each === key))
    setParams(next === undefined ? others : [...others, [name, String(next)]], { replace: true })
  }
  return [Number(params.get(name)) || undefined, open]
}
