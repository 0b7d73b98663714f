import { useEffect, useEffectEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { ReviewItem } from '#schema/live/views/personal.ts'
import { TeamPlace } from '../../slide-types/leaderboard/TeamPlace.tsx'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { Message } from '../../ui/stage/Message.tsx'
import classes from './QuestionView.module.css'
import { Review } from './Review.tsx'
import type { SeatedProps } from './seated.ts'

/** The last screen: the session is over, or this participant has been through all of it. */
export function Finish({ participant, me, stage }: SeatedProps) {
  const { t } = useTranslation('live')
  const [review, setReview] = useState<ReviewItem[] | 'loading' | 'refused'>()
  async function load(): Promise<void> {
    setReview('loading')
    const items = await participant.review()
    setReview(typeof items === 'string' ? 'refused' : items)
  }
  const follow = useEffectEvent(async () => {
    const items = Array.isArray(review) && (await participant.review())
    if (Array.isArray(items)) setReview((now) => now && items)
  })
  // biome-ignore lint/correctness/useExhaustiveDependencies: a repair of the grading is the reason to read again
  useEffect(() => void follow(), [stage.repairs])
  if (me.review && Array.isArray(review))
    return <Review items={review} look={stage.look} onClose={() => setReview(undefined)} />

  const ending = t(me.own ? 'finished.own' : me.stopped ? 'finished.stopped' : 'finished.title')
  const rank = me.score ? me.rank : null
  const isPrized = rank !== null && rank <= 3
  const thanks =
    me.held && stage.closesAt
      ? t('finished.later', { value: new Date(stage.closesAt) })
      : t(me.held ? 'scoresLater' : 'finished.thanks')
  return (
    <Message
      glyph={isPrized ? 'cup' : 'flag'}
      tone={isPrized ? 'highlight' : undefined}
      title={rank === null ? ending : t('yourRank', { rank })}
      text={rank === null ? thanks : `${ending}. ${thanks}`}
    >
      <TeamPlace teams={stage.teamPodium} team={me.team} />
      {me.review && (
        <BigButton disabled={review === 'loading'} onClick={load}>
          {t('review.open')}
        </BigButton>
      )}
      {review === 'refused' && (
        <p className={classes.refusal} role="alert">
          {t('refusals.too_fast')}
        </p>
      )}
    </Message>
  )
}
