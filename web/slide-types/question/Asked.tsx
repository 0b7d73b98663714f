import { pictureUrl } from '#schema/picture.ts'
import type { Prompt } from '#schema/slide-types/asking.ts'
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
  return (
    <div className={classes.asked} data-small={small || undefined}>
      {title && (
        <Title className={classes.title} data-long={small || title.length > 120 || undefined}>
          {title}
        </Title>
      )}
      {picture && <img src={pictureUrl(picture.file, 'small')} alt={picture.alt} />}
    </div>
  )
}
