import { pictureUrl } from '#schema/picture.ts'
import { AnswerMark } from '../../ui/stage/AnswerMark.tsx'
import { Bars } from '../question/Bars.tsx'
import type { ChoiceKind, TallyProps } from '../views.ts'

export function ChoiceBars({
  view,
  tally,
  answered,
  rightIds,
}: TallyProps<ChoiceKind> & { rightIds?: string[] | null }) {
  const bars = view.options.map(({ id, text, picture }, index) => ({
    id,
    text,
    color: index,
    count: tally[index] ?? 0,
    right: rightIds?.includes(id),
    badge: <AnswerMark index={index} />,
    picture: picture && <img src={pictureUrl(picture, 'small')} alt="" />,
  }))
  return <Bars bars={bars} whole={answered} />
}
