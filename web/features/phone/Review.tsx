import { useTranslation } from 'react-i18next'
import type { Look } from '#schema/design/look.ts'
import type { ReviewItem } from '#schema/live/views/personal.ts'
import type { KnownKind, SlideParts } from '#schema/slide-types/registry.ts'
import { PHONE_VIEWS } from '../../slide-types/phone-registry.ts'
import { Asked } from '../../slide-types/question/Asked.tsx'
import { type PhoneViews, promptIn } from '../../slide-types/views.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { stageStyle } from '../../ui/stage/colors.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { Remarks } from './Remarks.tsx'
import classes from './Review.module.css'
import { Labelled, VERDICTS, verdictKey, verdictOf } from './verdict.tsx'

function Item<Kind extends KnownKind>({
  item: { slide, answers, answer, key, explanation, voided },
  look,
}: {
  item: ReviewItem<Kind>
  look: Look
}) {
  const { t } = useTranslation('live')
  const views: PhoneViews<Kind> = PHONE_VIEWS[slide.type]
  if (!('Controls' in views)) return null
  const { view } = slide
  const verdict = verdictOf(answer)
  const entries = (answer ? [answer.value, ...(answer.more ?? [])] : []) as SlideParts[Kind]['answer'][]
  return (
    <li className={classes.item} style={stageStyle({ ...look, answers })}>
      <p className={classes.verdict} data-tone={VERDICTS[verdict].tone}>
        <Glyph name={VERDICTS[verdict].glyph} />
        {answer ? t(verdictKey(answer, slide.type)) : t('review.unanswered')}
        {Boolean(answer?.points) && <b>+{t('points', { count: answer?.points })}</b>}
      </p>
      <Asked view={promptIn(view)} small as="h2" />
      {answer && (
        <Labelled label={t('yourAnswer')}>
          {entries.map((value) => (
            <views.Answer key={JSON.stringify(value)} view={view} value={value} right={key} />
          ))}
        </Labelled>
      )}
      {views.Key && key !== null && verdict !== 'right' && (
        <Labelled label={t('rightAnswer')}>
          <views.Key view={view} value={key} />
        </Labelled>
      )}
      <Remarks {...{ explanation, voided }} />
    </li>
  )
}

export function Review({
  items,
  look,
  onClose,
}: {
  items: readonly ReviewItem[]
  look: Look
  onClose(): void
}) {
  const { t } = useTranslation('live')
  return (
    <>
      <h1 className={classes.title}>{t('review.title')}</h1>
      <ol className={classes.items}>
        {items.map((item) => (
          <Item key={item.round} item={item} look={look} />
        ))}
      </ol>
      <BigButton quiet onClick={onClose}>
        {t('back')}
      </BigButton>
    </>
  )
}
