import { Alert, Button, Group } from '@mantine/core'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { exceededBy, sizeOf } from '#schema/plans/deck-size.ts'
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
      <Alert color="yellow" role="note" radius={0} py="xs" flex="none">
        <Group justify="space-between" gap="xs">
          <div style={{ flex: '1 1 20rem' }}>{t(`limits.past.${excess.column}`, excess)}</div>
          <Button component={Link} to="/payments/plans" size="compact-sm" variant="default">
            {t('limits.choose')}
          </Button>
        </Group>
      </Alert>
    )
  )
}
