// One round of a question on a phone, with what surrounds the answering: the discussion, remarks and the first vote.
import type { ComponentProps } from 'react'
import { useTranslation } from 'react-i18next'
import type { KnownKind, SlideParts } from '#schema/slide-types/registry.ts'
import { Asked } from '../../slide-types/question/Asked.tsx'
import { promptIn } from '../../slide-types/views.ts'
import { Message } from '../../ui/stage/Message.tsx'
import { QuestionView } from './QuestionView.tsx'
import classes from './Remarks.module.css'
import { Remarks } from './Remarks.tsx'
import { Labelled } from './verdict.tsx'

export function Round<Kind extends KnownKind>(props: ComponentProps<typeof QuestionView<Kind>>) {
  const { t } = useTranslation('live')
  const { me, stage, view, views } = props
  if (stage.vote === 'discuss') {
    const given = me.answer?.round === stage.round ? me.answer : null
    return (
      <Message glyph="chat" tone="highlight" title={t('vote.discuss')} text={t('vote.discussAbout')}>
        <Asked view={promptIn(view)} small as="h2" />
        {given && (
          <Labelled label={t('yourAnswer')}>
            <views.Answer view={view} value={given.value as SlideParts[Kind]['answer']} />
          </Labelled>
        )}
      </Message>
    )
  }
  const { first, explanation, voided } = stage.results ?? {}
  const isAnswering = stage.phase === 'question' && me.answer?.round !== stage.round
  return (
    <>
      {stage.vote === 'second' && isAnswering && <p className={classes.voided}>{t('vote.second')}</p>}
      <QuestionView {...props} />
      {views.Tally && first?.tally && !isAnswering && (
        <section className={classes.first}>
          <h2>{t('vote.first')}</h2>
          <views.Tally view={view} tally={first.tally} answered={first.answered} />
        </section>
      )}
      <Remarks {...{ explanation, voided }} />
    </>
  )
}
