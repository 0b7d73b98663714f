import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { shownLength } from '#schema/notation/shown-length.ts'
import { pictureUrl } from '#schema/picture.ts'
import type { Prompt } from '#schema/slide-types/asking.ts'
import { Worded } from '../../ui/Worded.tsx'
import classes from './phone.module.css'

/** A question and its picture, on a phone. */
export function Asked({
  view: { title, picture },
  small,
  as: Title = 'h1',
}: {
  view: Prompt
  small?: boolean
  as?: 'h1' | 'h2'
}) {
  const { t } = useTranslation('live')
  const [zoomed, setZoomed] = useState(false)
  return (
    <div className={classes.asked} data-small={small || undefined}>
      {title && (
        <Title
          className={classes.title}
          data-long={small || shownLength(title) > (picture ? 50 : 90) || undefined}
        >
          <Worded text={title} />
        </Title>
      )}
      {picture && (
        <button
          type="button"
          className={classes.zoom}
          title={t('enlarge')}
          aria-pressed={zoomed}
          onClick={() => setZoomed(!zoomed)}
        >
          <img src={pictureUrl(picture.file, 'small')} alt={picture.alt} />
        </button>
      )}
    </div>
  )
}
