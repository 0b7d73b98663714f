import { useTranslation } from 'react-i18next'
import type { Skipped } from '#schema/api/imports.ts'
import { SkippedList } from '../../ui/SkippedList.tsx'

/** By line for a text file, and by slide for a presentation. */
export function ImportSkips({ skipped }: { skipped: Skipped[] }) {
  const { t } = useTranslation()
  const byLine = skipped.some(({ line }) => line)
  return (
    <SkippedList
      heading={t(byLine ? 'import.what' : 'import.whatOfSlide')}
      placeHeading={t(byLine ? 'import.line' : 'import.slide')}
      rows={skipped.map(({ line, slide, excerpt, code }) => ({
        place: String(line ?? slide ?? '—'),
        excerpt: (line ?? slide) ? excerpt : t('import.logo'),
        reason: t(`skipReasons.${code}`),
      }))}
    />
  )
}
