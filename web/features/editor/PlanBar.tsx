import { Button } from '@mantine/core'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { exceededBy, sizeOf } from '#schema/plans/deck-size.ts'
import { WarningBar } from '../../ui/WarningBar.tsx'
import { useDeckLimits } from '../plans/use-limits.ts'
import { useDeck, useWorkbench, useWritable } from './use-workbench.ts'

/** Gives the editor its limits, and says when an import, a colleague or the end of a plan has left the deck past one. */
export function PlanBar() {
  const { t } = useTranslation()
  const { opened, view } = useWorkbench()
  const limits = useDeckLimits(opened.id)
  useEffect(() => view.setState({ limits }), [view, limits])
  const isWritable = useWritable()
  const excess = useDeck(({ slides }) => {
    const column = exceededBy(limits, slides)
    return column && { column, total: sizeOf(slides)[column], limit: limits[column] ?? 0 }
  })
  return (
    excess &&
    isWritable && (
      <WarningBar
        role="note"
        action={
          <Button component={Link} to="/payments/plans" size="compact-sm" variant="default">
            {t('limits.choose')}
          </Button>
        }
      >
        {t(`limits.past.${excess.column}`, excess)}
      </WarningBar>
    )
  )
}
