import { Button, Group, SegmentedControl, Text } from '@mantine/core'
import {
  IconArrowBackUp,
  IconCheck,
  IconChecks,
  IconChevronUp,
  IconEyeOff,
  IconPin,
  IconPresentation,
} from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { QaStatus } from '#schema/live/events.ts'
import type { QaItem } from '#schema/live/views/qa.ts'
import { IconButton } from '../../../ui/IconButton.tsx'
import { usePresenting, useRoom } from '../presenting.ts'
import classes from './panel.module.css'

function Actions({ id, status, pinned }: QaItem) {
  const { t } = useTranslation()
  const { presenter, online } = usePresenting()
  const isUp = useRoom(({ qa }) => qa?.spotlight?.id === id)
  const look = { size: 'md', disabled: !online }
  const moving = (to: Exclude<QaStatus, 'pending'>) => ({
    ...look,
    onClick: () => presenter.moderate(to, id),
  })
  return (
    <>
      {status === 'pending' && (
        <IconButton
          {...moving('open')}
          variant="light"
          color="accent"
          icon={IconCheck}
          label={t('qa.approve')}
        />
      )}
      {status === 'open' && (
        <>
          <IconButton
            {...look}
            icon={IconPresentation}
            label={t('qa.spotlight')}
            pressed={isUp}
            onClick={() => presenter.spotlight(isUp ? null : id)}
          />
          <IconButton
            {...look}
            icon={IconPin}
            label={t('qa.pin')}
            pressed={Boolean(pinned)}
            onClick={() => presenter.pin(id, !pinned)}
          />
          <IconButton {...moving('answered')} icon={IconChecks} label={t('qa.markAnswered')} />
        </>
      )}
      {(status === 'answered' || status === 'hidden') && (
        <IconButton {...moving('open')} icon={IconArrowBackUp} label={t('qa.reopen')} />
      )}
      {status !== 'hidden' && (
        <IconButton {...moving('hidden')} icon={IconEyeOff} label={t('entries.hide')} />
      )}
    </>
  )
}

/** While the pointer is over the list, votes do not move a question from under a click. */
function useSteadyOrder(items: readonly QaItem[]) {
  const [held, setHeld] = useState<number[]>()
  const placeOf = ({ id }: QaItem) =>
    held?.includes(id) ? held.indexOf(id) : items.length + (held?.length ?? 0)
  return {
    shown: held ? items.toSorted((a, b) => placeOf(a) - placeOf(b)) : items,
    holding: {
      onPointerEnter: () => setHeld(items.map(({ id }) => id)),
      onPointerLeave: () => setHeld(undefined),
    },
  }
}

export function QaTab() {
  const { t } = useTranslation(['app', 'live'])
  const { presenter, online } = usePresenting()
  const qa = useRoom((room) => room.qa)
  const [chosen, setChosen] = useState<QaStatus>(qa?.counts.pending ? 'pending' : 'open')
  const { shown, holding } = useSteadyOrder(qa?.[chosen] ?? [])
  if (!qa) return null
  const lists = (['pending', 'open', 'answered', 'hidden'] as const).filter(
    (status) => status === 'open' || status === chosen || qa.counts[status] > 0,
  )
  const rest = qa.counts[chosen] - shown.length
  return (
    <>
      {lists.length > 1 && (
        <SegmentedControl
          size="xs"
          className={classes.lists}
          aria-label={t('qa.lists.title')}
          value={chosen}
          data={lists.map((status) => ({
            value: status,
            label: `${t(`qa.lists.${status}`)} ${qa.counts[status]}`,
          }))}
          onChange={setChosen}
        />
      )}
      {chosen === 'pending' && shown.length > 1 && (
        <Button
          size="xs"
          flex="none"
          disabled={!online}
          onClick={() => presenter.moderate('open', ...shown.map(({ id }) => id))}
        >
          {t('qa.approveAll', { total: shown.length })}
        </Button>
      )}
      <div className={classes.scroller} {...holding}>
        {shown.length === 0 && (
          <Text size="sm" c="dimmed" ta="center" mt="lg">
            {t(lists.length > 1 ? 'qa.noneHere' : 'qa.none')}
          </Text>
        )}
        <ul className={classes.cards} aria-label={t(`qa.lists.${chosen}`)}>
          {shown.map((item) => (
            <li key={item.id}>
              <Text size="sm">{item.text}</Text>
              <Group gap={2} wrap="nowrap">
                <IconChevronUp size={16} role="img" aria-label={t('qa.votes')} />
                <Text size="xs" c="dimmed" flex={1} truncate>
                  <b>{item.votes}</b> · {item.name ?? t('live:qa.unnamed')}
                </Text>
                <Actions {...item} />
              </Group>
            </li>
          ))}
        </ul>
        {rest > 0 && (
          <Text size="xs" c="dimmed" ta="center" mt="xs">
            {t('live:andMore', { count: rest })}
          </Text>
        )}
      </div>
    </>
  )
}
