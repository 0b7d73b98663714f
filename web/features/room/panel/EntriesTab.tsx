import { Text } from '@mantine/core'
import { IconEye, IconEyeOff } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import type { HostTotals } from '#schema/live/views/host.ts'
import type { WordTally } from '#schema/slide-types/typed.ts'
import type { WallTally } from '#schema/slide-types/wall/type.ts'
import { IconButton } from '../../../ui/IconButton.tsx'
import { usePresenting } from '../presenting.ts'
import classes from './panel.module.css'

/** What the room has typed, as far as the projector can show it. Null for a slide that is not answered by typing. */
export function typedIn({ tally }: HostTotals): string[] | null {
  const { words, latest } = (tally ?? {}) as Partial<WordTally & WallTally>
  const texts = words?.map(({ text }) => text) ?? latest?.toReversed()
  return texts ? [...new Set(texts)] : null
}

/** It fills while the results are still held back, so an entry can be hidden before anyone has seen it. */
export function EntriesTab() {
  const { t } = useTranslation()
  const { presenter, totals, online } = usePresenting()
  const rows = [
    ...(typedIn(totals) ?? []).map((text) => ({ text, isHidden: false })),
    ...totals.hidden.map((text) => ({ text, isHidden: true })),
  ]
  return (
    <div className={classes.scroller}>
      {rows.length === 0 && (
        <Text size="sm" c="dimmed" ta="center" mt="lg">
          {t('entries.none')}
        </Text>
      )}
      <ul className={classes.cards} aria-label={t('panel.entries')}>
        {rows.map(({ text, isHidden }) => (
          <li key={text} className={classes.line}>
            <Text
              size="sm"
              className={classes.who}
              py={4}
              c={isHidden ? 'dimmed' : undefined}
              td={isHidden ? 'line-through' : undefined}
            >
              {text}
            </Text>
            <IconButton
              size="md"
              icon={isHidden ? IconEye : IconEyeOff}
              label={t(isHidden ? 'entries.show' : 'entries.hide')}
              aria-label={`${t(isHidden ? 'entries.show' : 'entries.hide')}: ${text}`}
              disabled={!online}
              onClick={() => presenter.hide(text, !isHidden)}
            />
          </li>
        ))}
      </ul>
    </div>
  )
}
