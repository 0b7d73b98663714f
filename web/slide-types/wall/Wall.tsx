import { useTranslation } from 'react-i18next'
import type { WallTally } from '#schema/slide-types/wall/type.ts'
import { answerColors } from '../../ui/stage/colors.ts'
import classes from './Wall.module.css'

/** The newest entries first. `fills` keeps it to the room that is left on a slide, and scrolls. */
export function Wall({ tally: { latest, count }, fills }: { tally: WallTally; fills?: boolean }) {
  const { t } = useTranslation('live')
  const cards = latest.map((text, index) => ({ text, number: count - latest.length + index })).reverse()
  const letters = latest.reduce((sum, text) => sum + 30 + text.length, 0)
  return (
    <div
      className={classes.wall}
      data-fills={fills || undefined}
      data-size={letters > 900 ? 'small' : letters > 480 ? 'medium' : 'large'}
    >
      <ul aria-label={t('results')} tabIndex={fills ? 0 : undefined}>
        {cards.map(({ text, number }) => (
          <li key={number} className={classes.card} style={answerColors(number)}>
            {text}
          </li>
        ))}
        {count > latest.length && (
          <li className={classes.more}>{t('andMore', { count: count - latest.length })}</li>
        )}
      </ul>
    </div>
  )
}
