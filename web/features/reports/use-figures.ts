import { useTranslation } from 'react-i18next'

const NOTHING = '—'

/** Puts a report's numbers into words. Null is a dash. */
export function useFigures() {
  const { t } = useTranslation(['app', 'live'])
  const orDash = (say: (value: number) => string) => (value: number | null) =>
    value === null ? NOTHING : say(value)
  return {
    number: orDash((value) => t('live:number', { value })),
    // Nearly all is not all, and a few are not none.
    percent: orDash((value) =>
      t('live:percent', { value: value > 0 && value < 1 ? Math.min(0.99, Math.max(0.01, value)) : value }),
    ),
    /** The difference between two shares. */
    change: orDash((value) => t('reports.change', { value: Math.round(value * 100) })),
    time: orDash((ms) => {
      const seconds = Math.round(ms / 1000)
      const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)]
      if (minutes === 0) return t('reports.time.seconds', { seconds: Math.round(ms / 100) / 10 })
      if (hours === 0) return t('reports.time.minutes', { minutes, seconds: seconds % 60 })
      if (hours < 48) return t('reports.time.hours', { hours, minutes: minutes % 60 })
      return t('reports.time.days', { days: Math.floor(hours / 24), hours: hours % 24 })
    }),
    outOf: (part: number, whole: number) => (whole > 0 ? t('reports.outOf', { part, whole }) : NOTHING),
  }
}
