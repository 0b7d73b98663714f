import { Alert, Button, Group, Loader, Progress, Text } from '@mantine/core'
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { DECK_STEPS, type Steps } from '#schema/api/ai-decks.ts'
import classes from './deck.module.css'

/** Pictures are sought while the slides are written. */
const FOLLOWS = { outline: undefined, slides: 'outline', questions: 'slides', pictures: 'outline' } as const

interface DeckProgressProps {
  steps: Steps
  isOffline: boolean
  isStopping: boolean
  onStop(): void
}

export function DeckProgress({ steps, isOffline, isStopping, onStop }: DeckProgressProps) {
  const { t } = useTranslation()
  const isDone = (step: keyof Steps | undefined) => !step || steps[step]?.done === steps[step]?.total
  const sum = (part: 'done' | 'total') => Object.values(steps).reduce((count, step) => count + step[part], 0)
  return (
    <>
      <Progress
        aria-label={t('ai.deck.pending')}
        value={Math.round((100 * sum('done')) / (sum('total') || 1))}
      />
      <ol className={classes.steps}>
        {DECK_STEPS.filter((step) => steps[step]).map((step) => (
          <Group component="li" key={step} gap="xs" wrap="nowrap">
            {isDone(step) ? (
              <IconCircleCheckFilled size={20} color="var(--mantine-color-teal-text)" aria-hidden />
            ) : isDone(FOLLOWS[step]) ? (
              <Loader size={20} />
            ) : (
              <IconCircleDashed size={20} color="var(--mantine-color-dimmed)" aria-hidden />
            )}
            <Text size="sm" flex={1}>
              {t(`ai.deck.steps.${step}`)}
            </Text>
            <Text size="sm" c="dimmed">
              {isDone(step)
                ? t('ai.deck.stepDone')
                : step !== 'outline' && t('ai.of', { done: 0, total: 0, ...steps[step] })}
            </Text>
          </Group>
        ))}
      </ol>
      {isOffline && <Alert color="yellow">{t('ai.deck.reconnecting')}</Alert>}
      <Text size="sm" c="dimmed">
        {t('ai.deck.pendingAbout')}
      </Text>
      <Button variant="default" ml="auto" loading={isStopping} onClick={onStop}>
        {t('ai.stop')}
      </Button>
    </>
  )
}
